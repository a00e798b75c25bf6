package org.ispar.client.action;

import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.PopupString;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.jspecify.annotations.Nullable;

/**
 * Words or an error code from the server, which name no request.
 *
 * @param error {@code NONE} for words
 * @param chatType that of a line of chat; {@code BROADCAST} for the other kinds
 */
public record Remark(Kind kind, String text, WeenieError error, ChatType chatType) {
    /** How it came. */
    public enum Kind {
        /** A code, which {@code text} puts in our words. */
        ERROR,
        /** A transient string: the line that the retail client flashes over the view. */
        NOTICE,
        CHAT
    }

    /** Null if the message is no remark. */
    static @Nullable Remark in(Object message) {
        return switch (message) {
            case ErrorNotice(var error) -> of(error, "");
            case ErrorNoticeWithText(var error, var text) -> of(error, text);
            case TransientString(var text) -> words(Kind.NOTICE, text, ChatType.BROADCAST);
            case PopupString(var text) -> words(Kind.CHAT, text, ChatType.BROADCAST);
            // The echo of a tell is the player's own words, and could look like anything.
            case SystemChat(var text, var type) when !type.equals(ChatType.OUTGOING_TELL) ->
                    words(Kind.CHAT, text, type);
            default -> null;
        };
    }

    /** Null if the code says that nothing is wrong. */
    static @Nullable Remark of(WeenieError error, String text) {
        return error.equals(WeenieError.NONE)
                ? null
                : new Remark(Kind.ERROR, error.sentence(text), error, ChatType.BROADCAST);
    }

    public boolean isChat(ChatType type) {
        return kind == Kind.CHAT && chatType.equals(type);
    }

    /** Errors and notices nearly always refuse something. Chat may be about anything. */
    public boolean isComplaint() {
        return kind != Kind.CHAT;
    }

    private static Remark words(Kind kind, String text, ChatType type) {
        return new Remark(kind, text.stripTrailing(), WeenieError.NONE, type);
    }
}
