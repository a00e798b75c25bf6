package org.ispar.client.social;

import java.util.Set;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.PopupString;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.jspecify.annotations.Nullable;

/** Words of the server's own, which may be about a request. */
public record Remark(String text, @Nullable WeenieError error) {
    /** Lines that tell of a fight or repeat the player's words. */
    private static final Set<ChatType> UNRELATED =
            Set.of(
                    ChatType.COMBAT,
                    ChatType.COMBAT_ENEMY,
                    ChatType.COMBAT_SELF,
                    ChatType.MAGIC,
                    ChatType.SPELLCASTING,
                    ChatType.OUTGOING_TELL);

    /** Null if the message is no remark. */
    public static @Nullable Remark in(Object news) {
        return switch (news) {
            case ErrorNotice(var error) when !error.equals(WeenieError.NONE) ->
                    new Remark(error.sentence(), error);
            case ErrorNoticeWithText(var error, var text) ->
                    new Remark(error.sentence(text), error);
            case TransientString(var text) -> new Remark(text, null);
            case PopupString(var text) -> new Remark(text, null);
            case SystemChat(var text, var type) when !UNRELATED.contains(type) ->
                    new Remark(text, null);
            default -> null;
        };
    }

    public ActionException asRefusal() {
        return error == null
                ? new ActionException(Reason.REFUSED, text.strip())
                : new ActionException(error, text.strip());
    }
}
