package org.ispar.window.panels.trade;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.player.Shop;

/**
 * The wares that are to be bought in one deal. They go by guid, since the vendor lists them anew
 * after each deal.
 */
final class Cart {
    private final Map<ObjectGuid, Integer> counts = new LinkedHashMap<>();
    private long fundsWhenSent;

    /** Without what the vendor no longer has. */
    Map<Shop.Ware, Integer> order(Shop shop) {
        var order = new LinkedHashMap<Shop.Ware, Integer>();
        counts.forEach((guid, count) ->
                shop.wares().stream()
                        .filter(ware -> ware.item().guid().equals(guid) && inStock(ware, count) > 0)
                        .findFirst()
                        .ifPresent(ware -> order.put(ware, inStock(ware, count))));
        return order;
    }

    /** A negative number takes some out. */
    void add(Shop.Ware ware, int count) {
        set(ware, inStock(ware, counts.getOrDefault(ware.item().guid(), 0)) + count);
    }

    void set(Shop.Ware ware, int count) {
        if (count > 0) {
            counts.put(ware.item().guid(), inStock(ware, count));
        } else {
            counts.remove(ware.item().guid());
        }
    }

    /** It is about to be bought, by a customer who has so much; or, with 0, something else is. */
    void send(long funds) {
        fundsWhenSent = funds;
    }

    /** It empties once it is paid for, which may happen after its order was cancelled. */
    void seeFunds(long funds) {
        if (funds < fundsWhenSent) {
            clear();
        }
    }

    void clear() {
        counts.clear();
        fundsWhenSent = 0;
    }

    private static int inStock(Shop.Ware ware, int count) {
        return Math.min(count, ware.stock().orElse(WareList.MAX_COUNT));
    }
}
