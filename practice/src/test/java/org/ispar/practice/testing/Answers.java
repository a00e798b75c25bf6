package org.ispar.practice.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.object.CreateObject;

/** What a client received, in order. */
public record Answers(List<ServerMessage> messages) {
    /** The messages and events of one type. */
    public <T> List<T> all(Class<T> type) {
        return messages.stream()
                .map(message ->
                        message instanceof EventMessage envelope ? envelope.event() : message)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    public <T> T only(Class<T> type) {
        assertThat(all(type)).as("%s among %s", type.getSimpleName(), codes()).hasSize(1);
        return all(type).getFirst();
    }

    /** As the recorded sessions spell them. */
    public List<String> codes() {
        return messages.stream()
                .map(MessageType::of)
                .map(type ->
                        type.hasInnerType()
                                ? "event " + MessageType.hex(type.innerType())
                                : MessageType.hex(type.opcode()))
                .toList();
    }

    public List<String> created() {
        return all(CreateObject.class).stream().map(create -> create.weenie().name()).toList();
    }

    public List<String> chat() {
        return all(SystemChat.class).stream().map(SystemChat::text).toList();
    }

    public List<WeenieError> errors() {
        return all(ErrorNotice.class).stream().map(ErrorNotice::error).toList();
    }
}
