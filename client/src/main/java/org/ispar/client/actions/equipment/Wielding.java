package org.ispar.client.actions.equipment;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.items.ItemRequest;
import org.ispar.client.actions.items.Moves;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.inventory.WieldItem;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Puts carried things on and takes them off. It goes to peace to change what is in the hands, and
 * stays there.
 */
public final class Wielding {
    private Wielding() {}

    public static void requireWieldable(ClientObject item) {
        if (item.validLocations().isEmpty()) {
            throw Actor.impossible("The " + item.name() + " can't be worn or wielded.");
        }
    }

    public static CompletableFuture<ClientObject> wield(Actor actor, ClientObject item) {
        var worn = actor.now(item).equippedAt();
        return wield(actor, item, worn.isEmpty() ? Fitting.placeFor(actor.world(), item) : worn);
    }

    public static CompletableFuture<ClientObject> wield(
            Actor actor, ClientObject item, EquipMask place) {
        if (actor.now(item).equippedAt().equals(place) && !place.isEmpty()) {
            return CompletableFuture.completedFuture(actor.now(item));
        }
        if (!Fitting.fits(item, place)) {
            throw Actor.impossible(
                    "The "
                            + item.name()
                            + " doesn't go at "
                            + place
                            + ", but at "
                            + item.validLocations()
                            + ".");
        }
        var inTheWay = Fitting.inTheWay(actor.world(), item, place);
        boolean changesHands =
                place.hasAny(EquipMask.ANY_HAND)
                        || inTheWay.stream().anyMatch(Wielding::upsetsTheStance);
        return (changesHands ? Modes.set(actor, CombatMode.PEACE) : actor.task().done())
                .thenCompose(_ -> putAway(actor, inTheWay))
                .thenCompose(_ ->
                        request(actor, item, place)
                                .exceptionallyCompose(failure ->
                                        (Actor.isDenial(failure)
                                                        ? putBack(actor, inTheWay)
                                                        : actor.task().done())
                                                .thenCompose(_ ->
                                                        CompletableFuture.failedFuture(failure))));
    }

    public static CompletableFuture<ClientObject> unwield(Actor actor, ClientObject item) {
        if (actor.now(item).wielder().filter(actor.guid()::equals).isEmpty()) {
            throw Actor.impossible("The " + item.name() + " isn't worn or wielded.");
        }
        actor.body().putAway().forget(item.guid());
        return (upsetsTheStance(actor.now(item))
                        ? Modes.set(actor, CombatMode.PEACE)
                        : actor.task().done())
                .thenCompose(_ -> Moves.stow(actor, item));
    }

    /** Asks, without making room. */
    public static CompletableFuture<ClientObject> request(
            Actor actor, ClientObject item, EquipMask place) {
        var guid = item.guid();
        return new ItemRequest("to wield the " + item.name(), new WieldItem(guid, place), guid)
                .send(actor, news -> news instanceof Wield wield && wield.item().equals(guid))
                .thenApply(_ -> actor.now(item));
    }

    /** Takes things off for now. */
    static CompletableFuture<WorldSnapshot> putAway(Actor actor, List<ClientObject> worn) {
        return actor.forEach(
                worn,
                item -> {
                    actor.body().putAway().remember(item.guid());
                    return Moves.stow(actor, item);
                });
    }

    /** A sword that the character isn't fit for shouldn't leave it with none. */
    private static CompletableFuture<WorldSnapshot> putBack(
            Actor actor, List<ClientObject> wereWorn) {
        return actor.forEach(
                wereWorn, item -> request(actor, item, item.equippedAt()).exceptionally(_ -> item));
    }

    /**
     * In a combat mode ACE would change the stance by itself, at a time of its own, and undo the
     * next request.
     */
    private static boolean upsetsTheStance(ClientObject worn) {
        return worn.equippedAt().hasAny(EquipMask.ANY_HAND.with(EquipMask.MISSILE_AMMO));
    }
}
