package org.ispar.practice.items;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.truth.Player;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.jspecify.annotations.Nullable;

/**
 * Why a thing can't be moved. ACE often gives the reason just before a refusal that has none.
 *
 * @param preamble what comes before the refusal itself
 */
record Refusal(@Nullable GameEvent preamble, WeenieError error) {
    static final Refusal SILENT = of(WeenieError.NONE);
    static final Refusal BUSY = after(WeenieError.YOURE_TOO_BUSY);
    static final Refusal STUCK = after(WeenieError.STUCK);
    static final Refusal CANCELLED = of(WeenieError.ACTION_CANCELLED);
    static final Refusal ATTUNED = of(WeenieError.ATTUNED_ITEM);
    static final Refusal IN_TRADE = of(WeenieError.TRADE_ITEM_BEING_TRADED);
    static final Refusal TOO_HEAVY = saying("You are too encumbered to carry that!");

    static Refusal of(WeenieError error) {
        return new Refusal(null, error);
    }

    static Refusal after(WeenieError notice) {
        return new Refusal(new ErrorNotice(notice), WeenieError.NONE);
    }

    static Refusal after(WeenieError notice, String subject) {
        return new Refusal(new ErrorNoticeWithText(notice, subject), WeenieError.NONE);
    }

    static Refusal saying(String text) {
        return new Refusal(new TransientString(text), WeenieError.NONE);
    }

    /** Sends the refusal if there is one, and says whether there was. */
    static boolean sent(@Nullable Refusal refusal, Player player, ObjectGuid item) {
        if (refusal != null) {
            refusal.send(player, item);
        }
        return refusal != null;
    }

    void send(Player player, ObjectGuid item) {
        if (preamble != null) {
            player.tell(preamble);
        }
        player.tell(new InventoryRefused(item, error));
    }
}
