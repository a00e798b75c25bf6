package org.ispar.world.player.state;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/** What the player has open: a chest or a corpse, a shop, a trade, and questions to answer. */
public record Dealings(
        ObjectGuid container,
        @Nullable ShopState shop,
        @Nullable TradeState trade,
        List<Confirmation> confirmations) {
    static final Dealings NONE = new Dealings(ObjectGuid.NONE, null, null, List.of());

    /** Whether an object is in the open container or the open trade, at any depth. */
    public boolean shows(ObjectGuid guid, ObjectIndex index) {
        if (!container.isNone() && index.isUnder(guid, container)) {
            return true;
        }
        return trade != null
                && trade.partnerOffered().stream()
                        .anyMatch(item -> item.equals(guid) || index.isUnder(guid, item));
    }

    Dealings withContainer(ObjectGuid open) {
        return new Dealings(open, shop, trade, confirmations);
    }

    Dealings withShop(@Nullable ShopState open) {
        return new Dealings(container, open, trade, confirmations);
    }

    Dealings withTrade(@Nullable TradeState open) {
        return new Dealings(container, shop, open, confirmations);
    }

    Dealings withConfirmations(List<Confirmation> waiting) {
        return new Dealings(container, shop, trade, List.copyOf(waiting));
    }
}
