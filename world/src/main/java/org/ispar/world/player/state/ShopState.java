package org.ispar.world.player.state;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ItemType;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.Descriptions;
import org.ispar.world.player.Shop;

/**
 * A vendor's list and rates. Prices round as the server's do: in the vendor's favour, past a tenth.
 */
public record ShopState(
        ObjectGuid vendor,
        List<Ware> wares,
        Optional<WeenieClassId> currency,
        ItemType buys,
        int minValue,
        int maxValue,
        float buyRate)
        implements Shop {
    private static final double SLACK = 0.1;

    /** Trade notes are money, and have the same rates everywhere. */
    private static final float NOTE_SELL_RATE = 1.15f;

    static ShopState of(VendorShop told) {
        var wares =
                told.wares().stream()
                        .<Ware>map(ware -> {
                            var item = Descriptions.standalone(ware.guid(), ware.weenie());
                            var stock =
                                    ware.amount() < 0
                                            ? OptionalInt.empty()
                                            : OptionalInt.of(ware.amount());
                            return new Line(
                                    item, stock, isNote(item) ? NOTE_SELL_RATE : told.sellRate());
                        })
                        .toList();
        var currency = Optional.of(told.currency()).filter(template -> template.value() != 0);
        return new ShopState(
                told.vendor(),
                wares,
                currency,
                told.buys(),
                told.minValue(),
                told.maxValue(),
                told.buyRate());
    }

    @Override
    public OptionalLong offerFor(ClientObject item) {
        int each = item.value() / Math.max(1, item.stackSize());
        boolean isInRange =
                isNote(item) || (each >= minValue && (maxValue < 0 || each <= maxValue));
        if (!item.type().hasAny(buys) || item.value() < 1 || !isInRange) {
            return OptionalLong.empty();
        }
        float rate = isNote(item) ? 1 : buyRate;
        return OptionalLong.of(Math.max(1, (long) Math.floor(rate * item.value() + SLACK)));
    }

    private static boolean isNote(ClientObject item) {
        return item.type().equals(ItemType.PROMISSORY_NOTE);
    }

    private record Line(ClientObject item, OptionalInt stock, float rate) implements Ware {
        /** The server makes full stacks, and rounds the price of each. */
        @Override
        public long price(int count) {
            if (count <= 0) {
                return 0;
            }
            int full = Math.max(1, item.maxStackSize());
            return count / full * priceOfStack(full)
                    + (count % full == 0 ? 0 : priceOfStack(count % full));
        }

        private long priceOfStack(int size) {
            long value = (long) item.value() * size / Math.max(1, item.stackSize());
            return Math.max(1, (long) Math.ceil(rate * (float) value - SLACK));
        }
    }
}
