package org.ispar.client.actions.use;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.client.actions.items.Gains;
import org.ispar.client.actions.items.Stacks;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.protocol.message.vendor.ItemAmount;
import org.ispar.protocol.message.vendor.Sell;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/** Buys and sells. */
public final class Shops {
    private static final WeenieClassId PYREALS = new WeenieClassId(0);

    private Shops() {}

    public static CompletableFuture<Shop> open(Actor actor, ClientObject vendor) {
        if (!vendor.flags().has(ObjectFlags.VENDOR)) {
            throw Actor.impossible(vendor.name() + " is no vendor.");
        }
        return Uses.use(actor, vendor).thenApply(_ -> openShop(actor));
    }

    public static CompletableFuture<List<ClientObject>> buy(
            Actor actor, ClientObject ware, int count) {
        var order = List.of(new ItemAmount(Stacks.requireSome(count), ware.guid()));
        return atTheCounter(actor)
                .thenCompose(shop -> {
                    if (shop.wares().stream()
                            .noneMatch(offered -> offered.item().guid().equals(ware.guid()))) {
                        throw Actor.impossible(
                                "The open shop doesn't offer that " + ware.name() + ".");
                    }
                    return deal(
                            actor,
                            "the purchase",
                            new Buy(shop.vendor(), order, shop.currency().orElse(PYREALS)));
                });
    }

    public static CompletableFuture<Long> sell(Actor actor, List<ClientObject> items) {
        if (items.isEmpty()) {
            return CompletableFuture.completedFuture(0L);
        }
        return atTheCounter(actor)
                .thenCompose(shop -> {
                    long before = actor.world().player().pyreals();
                    var goods =
                            items.stream()
                                    .map(item ->
                                            new ItemAmount(
                                                    actor.now(item).stackSize(), item.guid()))
                                    .distinct()
                                    .toList();
                    return deal(actor, "the sale", new Sell(shop.vendor(), goods))
                            .thenApply(_ -> actor.world().player().pyreals() - before);
                });
    }

    /**
     * The retail client shuts the shop of a vendor that is out of reach; ACE would deal from
     * anywhere in sight.
     */
    private static CompletableFuture<Shop> atTheCounter(Actor actor) {
        var shop = openShop(actor);
        var world = actor.world();
        return world.object(shop.vendor())
                .filter(vendor ->
                        world.distanceTo(vendor.guid()).orElse(0)
                                > vendor.get(FloatProperty.USE_RADIUS).orElse(0)
                                        + Actor.NEAR_METRES)
                .map(vendor -> open(actor, vendor))
                .orElse(CompletableFuture.completedFuture(shop));
    }

    private static Shop openShop(Actor actor) {
        return actor.world()
                .player()
                .shop()
                .orElseThrow(
                        () -> Actor.impossible("No shop is open. Open a vendor's shop first."));
    }

    /** Gives what came into the packs. */
    private static CompletableFuture<List<ClientObject>> deal(
            Actor actor, String what, GameAction message) {
        return actor.persist(() -> {
            var gains = new Gains(actor);
            var isRefused = new AtomicBoolean();
            return UseRequest.send(
                            actor,
                            what,
                            message,
                            new Remarks(),
                            news -> {
                                gains.hear(news);
                                if (news instanceof InventoryRefused refusal
                                        && refusal.item().equals(actor.guid())) {
                                    isRefused.set(true);
                                }
                            })
                    .thenCompose(remarks -> {
                        if (isRefused.get() || remarks.hasCode()) {
                            throw remarks.refusal(
                                    "The vendor refused " + what + ", and gave no reason.");
                        }
                        return gains.described();
                    });
        });
    }
}
