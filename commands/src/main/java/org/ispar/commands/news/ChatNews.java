package org.ispar.commands.news;

import java.util.List;
import java.util.Optional;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SafeText;
import org.ispar.commands.text.Tone;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.value.Named;
import org.ispar.world.events.ChatHeard;

/** Chat, worded as the game words it. */
final class ChatNews {
    private ChatNews() {}

    /**
     * An action that finds the character busy tries again by itself, and ACE ends each use of a
     * portal with an error.
     */
    private static boolean isNoise(ChatHeard chat) {
        return chat.error()
                .filter(error ->
                        error.equals(WeenieError.YOURE_TOO_BUSY)
                                || error.equals(WeenieError.I_TELEPORTED))
                .isPresent();
    }

    static NewsBody of(ChatHeard chat) {

        boolean isEcho = chat.isOwn() || chat.type().equals(ChatType.OUTGOING_TELL);
        var words = isEcho ? SafeText.withoutPassword(chat.text()) : chat.text();
        var group = chat.channel().map(Named.class::cast).or(chat::room);
        return new NewsBody(
                        text(chat, words, group.map(Names::of)),
                        json -> {
                            json.writeStringProperty("kind", Names.key(chat.kind()));
                            chat.senderName()
                                    .ifPresent(
                                            name -> json.writeStringProperty("senderName", name));
                            chat.sender()
                                    .ifPresent(guid ->
                                            json.writeStringProperty("sender", guid.toString()));
                            group.ifPresent(channel ->
                                    json.writeStringProperty("channel", Names.key(channel)));
                            json.writeStringProperty("text", words)
                                    .writeBooleanProperty("own", chat.isOwn());
                            chat.error()
                                    .ifPresent(error ->
                                            json.writeNumberProperty("code", error.value()));
                        })
                .shownIf(!isNoise(chat));
    }

    /** A player's words stay on one line, so that they can't pass for somebody else's. */
    private static List<Line> text(ChatHeard chat, String words, Optional<String> group) {
        var name = chat.senderName().orElse("Someone");
        var says = (chat.isOwn() ? "You say" : name + " says") + ", \"" + words + "\"";
        return switch (chat.kind()) {
            case SPEECH -> List.of(new Line(Tone.SPEECH, says));
            case TELL ->
                    List.of(
                            new Line(
                                    Tone.TELL,
                                    (chat.isOwn() ? "You think" : name + " tells you")
                                            + ", \""
                                            + words
                                            + "\""));
            case EMOTE ->
                    List.of(
                            new Line(
                                    Tone.SPEECH,
                                    name + (words.startsWith("'") ? "" : " ") + words));
            case CHANNEL, ROOM ->
                    List.of(new Line(Tone.CHANNEL, "[" + group.orElse("Channel") + "] " + says));
            case SYSTEM, NOTICE, POPUP -> Line.split(tone(chat.type()), words);
        };
    }

    private static Tone tone(ChatType type) {
        if (type.equals(ChatType.OUTGOING_TELL)) {
            return Tone.TELL;
        }
        return type.equals(ChatType.MAGIC) ? Tone.MAGIC : Tone.SYSTEM;
    }
}
