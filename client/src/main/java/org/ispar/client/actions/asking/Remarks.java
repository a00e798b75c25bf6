package org.ispar.client.actions.asking;

import static org.ispar.core.terms.WeenieError.FELLOWSHIP_IS_LOCKED;
import static org.ispar.core.terms.WeenieError.I_TELEPORTED;
import static org.ispar.core.terms.WeenieError.LIFESTONE_MAGIC_PROTECTS_YOU;
import static org.ispar.core.terms.WeenieError.NONE;
import static org.ispar.core.terms.WeenieError.PORTAL_ENERGY_PROTECTS_YOU;
import static org.ispar.core.terms.WeenieError.SOMEONE_IS_NOW_CLOSED_FELLOWSHIP;
import static org.ispar.core.terms.WeenieError.SOMEONE_IS_NOW_LEADER_OF_FELLOWSHIP;
import static org.ispar.core.terms.WeenieError.SOMEONE_IS_NOW_OPEN_FELLOWSHIP;
import static org.ispar.core.terms.WeenieError.TRADE_CLOSED;
import static org.ispar.core.terms.WeenieError.TRADE_COMPLETE;
import static org.ispar.core.terms.WeenieError.TURBINE_CHAT_IS_ENABLED;
import static org.ispar.core.terms.WeenieError.YOU_ARE_NON_PK_AGAIN;
import static org.ispar.core.terms.WeenieError.YOU_ARE_NOW_PK_LITE;
import static org.ispar.core.terms.WeenieError.YOU_ARE_PK_AGAIN;
import static org.ispar.core.terms.WeenieError.YOU_HAVE_ENTERED_THE_NAMED_CHANNEL;
import static org.ispar.core.terms.WeenieError.YOU_HAVE_LEFT_THE_NAMED_CHANNEL;
import static org.ispar.core.terms.WeenieError.YOU_HAVE_SUCCEEDED_SPECIALIZING_NAMED_SKILL;
import static org.ispar.core.terms.WeenieError.YOU_HAVE_SUCCEEDED_TRANSFERRING_ATTRIBUTES;
import static org.ispar.core.terms.WeenieError.YOU_HAVE_SUCCEEDED_UNSPECIALIZING_NAMED_SKILL;
import static org.ispar.core.terms.WeenieError.YOU_HAVE_SUCCEEDED_UNTRAINING_NAMED_SKILL;
import static org.ispar.core.terms.WeenieError.YOU_SUCCEEDED_ACQUIRING_AUGMENTATION;
import static org.ispar.core.terms.WeenieError.YOU_SUCCESSFULLY_LINK_WITH_LIFESTONE;
import static org.ispar.core.terms.WeenieError.YOU_SUCCESSFULLY_LINK_WITH_PORTAL;

import java.util.Set;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.TransientString;

/**
 * The server's last complaint since a request. A refusal itself often has no code, and the reason
 * comes apart from it.
 */
public final class Remarks {
    /** Codes that travel as errors, but are good news or no part of any action here. */
    private static final Set<WeenieError> NO_COMPLAINT =
            Set.of(
                    NONE,
                    I_TELEPORTED,
                    TURBINE_CHAT_IS_ENABLED,
                    YOU_HAVE_ENTERED_THE_NAMED_CHANNEL,
                    YOU_HAVE_LEFT_THE_NAMED_CHANNEL,
                    TRADE_CLOSED,
                    TRADE_COMPLETE,
                    FELLOWSHIP_IS_LOCKED,
                    SOMEONE_IS_NOW_OPEN_FELLOWSHIP,
                    SOMEONE_IS_NOW_CLOSED_FELLOWSHIP,
                    SOMEONE_IS_NOW_LEADER_OF_FELLOWSHIP,
                    LIFESTONE_MAGIC_PROTECTS_YOU,
                    PORTAL_ENERGY_PROTECTS_YOU,
                    YOU_ARE_PK_AGAIN,
                    YOU_ARE_NON_PK_AGAIN,
                    YOU_ARE_NOW_PK_LITE,
                    YOU_SUCCESSFULLY_LINK_WITH_LIFESTONE,
                    YOU_SUCCESSFULLY_LINK_WITH_PORTAL,
                    YOU_HAVE_SUCCEEDED_SPECIALIZING_NAMED_SKILL,
                    YOU_HAVE_SUCCEEDED_UNSPECIALIZING_NAMED_SKILL,
                    YOU_HAVE_SUCCEEDED_UNTRAINING_NAMED_SKILL,
                    YOU_HAVE_SUCCEEDED_TRANSFERRING_ATTRIBUTES,
                    YOU_SUCCEEDED_ACQUIRING_AUGMENTATION);

    private WeenieError error = NONE;
    private String words = "";

    public void hear(Object news) {
        switch (news) {
            case TransientString notice -> note(notice.text());
            case ErrorNotice notice -> note(notice.error(), "");
            case ErrorNoticeWithText notice -> note(notice.error(), notice.text());
            default -> {}
        }
    }

    /** Takes words of the server's, or ours for a sign that it gave. */
    public void note(String complaint) {
        error = NONE;
        words = complaint.strip();
    }

    /** Takes the code that an answer carries. */
    public void note(WeenieError code) {
        if (!code.equals(error)) {
            note(code, "");
        }
    }

    public boolean isEmpty() {
        return words.isEmpty();
    }

    /** Whether the complaint is an error of the game's, and not only words. */
    public boolean hasCode() {
        return !error.equals(NONE);
    }

    public ActionException refusal(String ifNoneGiven) {
        var message = isEmpty() ? ifNoneGiven : words;
        return error.equals(NONE)
                ? new ActionException(Reason.REFUSED, message)
                : new ActionException(error, message);
    }

    private void note(WeenieError code, String text) {
        if (!NO_COMPLAINT.contains(code)) {
            error = code;
            words = code.sentence(text);
        }
    }
}
