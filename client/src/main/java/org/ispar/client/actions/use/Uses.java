package org.ispar.client.actions.use;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.equipment.Arming;
import org.ispar.client.actions.equipment.Modes;
import org.ispar.client.actions.equipment.Wielding;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Uses things. */
public final class Uses {
    /**
     * A vendor turns to face the character, and a portal takes it on a later tick, after the use
     * has ended.
     */
    private static final Duration FOR_THE_EFFECT = Duration.ofSeconds(8);

    private Uses() {}

    public static CompletableFuture<WorldSnapshot> use(Actor actor, ClientObject thing) {
        return watched(actor, thing).thenApply(_ -> actor.world());
    }

    public static CompletableFuture<WorldSnapshot> useOn(
            Actor actor, ClientObject tool, ClientObject target) {
        if (!actor.world().isCarried(tool.guid())) {
            throw Actor.impossible(
                    "The " + tool.name() + " must be carried to be used on something.");
        }
        requireFindable(actor, target);
        var message = new UseWithTarget(tool.guid(), target.guid());
        // A wand's own spell is cast like any other, from afar.
        var ready =
                tool.type().has(ItemType.CASTER)
                        ? Wielding.wield(actor, tool).thenCompose(_ -> Arming.forSpells(actor))
                        : actor.approach(target);
        return ready.thenCompose(_ -> ask(actor, message, tool, target))
                .exceptionallyCompose(failure ->
                        Actor.isRefusal(failure, WeenieError.YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE)
                                ? Modes.set(actor, CombatMode.PEACE)
                                        .thenCompose(_ -> ask(actor, message, tool, target))
                                : CompletableFuture.failedFuture(failure))
                .thenCompose(UseWatch::followTeleport)
                .thenApply(_ -> actor.world());
    }

    static CompletableFuture<UseWatch> watched(Actor actor, ClientObject thing) {
        requireFindable(actor, thing);
        var onTheWay = new UseWatch(actor, thing.guid(), thing);
        return actor.approach(thing)
                .thenCompose(_ ->
                        onTheWay.hasTeleported()
                                ? CompletableFuture.completedFuture(onTheWay)
                                : ask(actor, new Use(thing.guid()), thing, thing)
                                        .thenCompose(watch -> effect(actor, thing, watch)))
                .thenCompose(UseWatch::followTeleport);
    }

    private static CompletableFuture<UseWatch> ask(
            Actor actor, GameAction message, ClientObject tool, ClientObject target) {
        return actor.persist(() -> {
            requireFindable(actor, tool);
            requireFindable(actor, target);
            var watch = new UseWatch(actor, tool.guid(), target);
            return UseRequest.send(
                            actor, "the use of the " + tool.name(), message, watch.remarks(), watch)
                    .thenApply(_ -> {
                        watch.requireSuccess();
                        return watch;
                    });
        });
    }

    /**
     * ACE looks only among what is carried and what stands in the world, and else ends the use as
     * if it had been made.
     */
    private static void requireFindable(Actor actor, ClientObject thing) {
        var now =
                actor.world()
                        .object(thing.guid())
                        .orElseThrow(() ->
                                Actor.impossible("The " + thing.name() + " is no longer here."));
        if (!actor.world().isCarried(now.guid())
                && (now.container().isPresent() || now.wielder().isPresent())) {
            throw Actor.impossible("The " + thing.name() + " must be picked up first.");
        }
    }

    private static CompletableFuture<UseWatch> effect(
            Actor actor, ClientObject thing, UseWatch watch) {
        if (thing.flags().has(ObjectFlags.PORTAL)) {
            return await(
                    actor,
                    watch,
                    watch::hasTeleported,
                    "The " + thing.name() + " took the character nowhere.");
        }
        if (thing.flags().has(ObjectFlags.VENDOR)) {
            return await(
                    actor,
                    watch,
                    watch::hasShopOpened,
                    thing.name() + " is not open for business.");
        }
        return CompletableFuture.completedFuture(watch);
    }

    private static CompletableFuture<UseWatch> await(
            Actor actor, UseWatch watch, BooleanSupplier hasCome, String otherwise) {
        if (hasCome.getAsBoolean()) {
            return CompletableFuture.completedFuture(watch);
        }
        return actor.task()
                .expect(
                        FOR_THE_EFFECT,
                        news -> {
                            watch.remarks().hear(news);
                            watch.accept(news);
                            return hasCome.getAsBoolean() ? watch : null;
                        },
                        () -> {
                            throw watch.remarks().refusal(otherwise);
                        });
    }
}
