package org.ispar.client.components;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.ispar.client.Refill;
import org.ispar.client.SpellComponent;
import org.ispar.client.abilities.Components;
import org.ispar.client.action.Checks;
import org.ispar.client.body.BodyTask;
import org.ispar.client.magic.ComponentCounts;
import org.ispar.client.vendor.Purchase;
import org.ispar.client.vendor.VendorActions;
import org.ispar.world.player.Shop;

/** One refill: buys what is lacking of some kinds of component, at the open shop. */
record Refilling(BodyTask body, Supplier<ComponentCounts> counts, Set<SpellComponent.Kind> kinds) {
    private record Result(
            Map<SpellComponent, Integer> bought, long price, Map<SpellComponent, Integer> lacking)
            implements Refill {}

    CompletableFuture<Refill> upTo(long maxPrice) {
        return VendorActions.nearVendor(body)
                .thenCompose(shop -> {
                    Checks.require(
                            shop.currency().isEmpty(),
                            "This vendor takes no pyreals. Buy from it by hand.");
                    var before = counts.get();
                    var order = order(shop, lacking(before), maxPrice);
                    CompletableFuture<?> deal =
                            order.isEmpty()
                                    ? body.task().done()
                                    : new Purchase(body, shop, order).make();
                    return deal.thenApply(_ -> result(before, counts.get()));
                });
    }

    /** The components come in order, so under a limit scarabs are bought before tapers. */
    private static Map<Shop.Ware, Integer> order(
            Shop shop, Map<SpellComponent, Integer> lacking, long maxPrice) {
        var order = new LinkedHashMap<Shop.Ware, Integer>();
        long left = maxPrice;
        for (var each : lacking.entrySet()) {
            var ware =
                    shop.wares().stream()
                            .filter(offered ->
                                    offered.item()
                                            .weenieClass()
                                            .equals(each.getKey().weenieClass()))
                            .findFirst()
                            .orElse(null);
            int count = ware == null ? 0 : affordable(ware, each.getValue(), left);
            if (ware != null && count > 0) {
                order.put(ware, count);
                left -= ware.price(count);
            }
        }
        return order;
    }

    private static int affordable(Shop.Ware ware, int most, long pyreals) {
        int count = Math.min(most, ware.stock().orElse(Components.MAX_WANTED));
        while (count > 0 && ware.price(count) > pyreals) {
            count--;
        }
        return count;
    }

    private Refill result(ComponentCounts before, ComponentCounts after) {
        long price = before.world().player().pyreals() - after.world().player().pyreals();
        return new Result(before.shortOf(after.carried()), price, lacking(after));
    }

    private Map<SpellComponent, Integer> lacking(ComponentCounts now) {
        var lacking = new LinkedHashMap<>(now.lacking());
        lacking.keySet().removeIf(component -> !kinds.contains(component.kind()));
        return Collections.unmodifiableMap(lacking);
    }
}
