package org.ispar.commands.news;

import java.util.List;
import org.ispar.client.MessageReceived;
import org.ispar.client.RawMessage;
import org.ispar.commands.json.JsonFields;
import org.ispar.core.value.Bytes;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.Passwords;
import tools.jackson.core.JsonGenerator;

/** Every message from the server, for scripts. */
final class MessageNews {
    static final List<Wording<?>> WORDINGS =
            List.of(
                    Wording.data(
                            "message",
                            MessageReceived.class,
                            (json, event) -> write(json, event.message())));

    private MessageNews() {}

    /** A mistyped password command comes back as speech, and a script's output is often a log. */
    private static void write(JsonGenerator json, RawMessage message) {
        var bytes = Passwords.hiddenIn(message.bytes().toArray());
        json.writeNumberProperty("opcode", message.opcode());
        message.eventType().ifPresent(type -> json.writeNumberProperty("eventType", type));
        message.name().ifPresent(name -> json.writeStringProperty("name", name));
        message.problem().ifPresent(problem -> json.writeStringProperty("error", problem));
        if (Messages.decodeFromServer(bytes) instanceof Decoded.Known<ServerMessage> known) {
            Messages.describe(new JsonFields(json).name("fields"), known.message());
        }
        json.writeStringProperty("bytes", Bytes.copyOf(bytes).toString());
    }
}
