package org.ispar.practice.items;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.truth.ServerPlayer;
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
record MoveRefusal(@Nullable GameEvent preamble, WeenieError error) {
    static final MoveRefusal SILENT = of(WeenieError.NONE);
    static final MoveRefusal BUSY = after(WeenieError.YOURE_TOO_BUSY);
    static final MoveRefusal STUCK = after(WeenieError.STUCK);
    static final MoveRefusal CANCELLED = of(WeenieError.ACTION_CANCELLED);
    static final MoveRefusal ATTUNED = of(WeenieError.ATTUNED_ITEM);
    static final MoveRefusal IN_TRADE = of(WeenieError.TRADE_ITEM_BEING_TRADED);
    static final MoveRefusal TOO_HEAVY = saying("You are too encumbered to carry that!");

    static MoveRefusal of(WeenieError error) {
        return new MoveRefusal(null, error);
    }

    static MoveRefusal after(WeenieError notice) {
        return new MoveRefusal(new ErrorNotice(notice), WeenieError.NONE);
    }

    static MoveRefusal after(WeenieError notice, String rule) {
        return new MoveRefusal(new ErrorNoticeWithText(notice, rule), WeenieError.NONE);
    }

    static MoveRefusal saying(String text) {
        return new MoveRefusal(new TransientString(text), WeenieError.NONE);
    }

    /** Sends the refusal if there is one, and says whether there was. */
    static boolean sent(@Nullable MoveRefusal refusal, ServerPlayer player, ObjectGuid item) {
        if (refusal != null) {
            refusal.send(player, item);
        }
        return refusal != null;
    }

    void send(ServerPlayer player, ObjectGuid item) {
        if (preamble != null) {
            player.tell(preamble);
        }
        player.tell(new InventoryRefused(item, error));
    }
}
