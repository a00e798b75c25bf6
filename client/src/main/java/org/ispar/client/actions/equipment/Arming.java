package org.ispar.client.actions.equipment;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.actions.asking.Actor;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Takes from the packs what a way of fighting needs, and then its combat mode. */
public final class Arming {
    /**
     * A pack of loot may hold dozens of weapons that the character isn't fit for. Past this, it
     * stops trying.
     */
    private static final int MAX_TRIED = 6;

    private static final EquipMask WEAPON = Fitting.MAIN_HAND.without(EquipMask.HELD);

    private Arming() {}

    /**
     * With the weapon in hand if it can be used, else the last one put away, else any, else fists.
     */
    public static CompletableFuture<WorldSnapshot> forBlows(Actor actor) {
        var world = actor.world();
        var inHand = world.equipped(Fitting.MAIN_HAND);
        if (inHand.filter(weapon -> isUsable(world, weapon)).isPresent()) {
            return takeMode(actor);
        }
        return wieldFirst(actor, carried(actor, weapon -> isUsable(world, weapon)))
                .thenCompose(isArmed ->
                        isArmed || inHand.isEmpty()
                                ? actor.task().done()
                                : Modes.set(actor, CombatMode.PEACE)
                                        .thenCompose(_ ->
                                                Wielding.putAway(actor, inHand.stream().toList())))
                .thenCompose(_ -> takeShieldBack(actor))
                .thenCompose(_ -> takeMode(actor));
    }

    public static CompletableFuture<WorldSnapshot> forSpells(Actor actor) {
        var isWand = Filters.type(ItemType.CASTER).and(Filters.fits(EquipMask.HELD));
        if (actor.world().equipped(EquipMask.HELD).filter(isWand).isPresent()) {
            return Modes.set(actor, CombatMode.MAGIC);
        }
        return wieldFirst(actor, carried(actor, isWand))
                .thenCompose(isArmed -> {
                    if (!isArmed) {
                        throw Actor.impossible(
                                "Casting needs a wand, orb or staff, and the character carries none that it can wield.");
                    }
                    return Modes.set(actor, CombatMode.MAGIC);
                });
    }

    /**
     * Changes equipment, and then goes back to fighting, in whatever way now suits, if the
     * character was.
     */
    public static CompletableFuture<ClientObject> stayingReady(
            Actor actor, Supplier<CompletableFuture<ClientObject>> change) {
        if (actor.world().player().combatMode().equals(CombatMode.PEACE)) {
            return change.get();
        }
        return change.get()
                .thenCompose(item -> {
                    boolean emptiedTheQuiver =
                            item.validLocations().has(EquipMask.MISSILE_AMMO)
                                    && Fitting.emptyLauncher(actor.world()).isPresent();
                    // The change has been made, even if it leaves nothing to fight with.
                    return emptiedTheQuiver
                            ? CompletableFuture.completedFuture(item)
                            : takeMode(actor).handle((_, _) -> actor.now(item));
                });
    }

    private static CompletableFuture<WorldSnapshot> takeMode(Actor actor) {
        var launcher = Fitting.emptyLauncher(actor.world());
        var quiver =
                launcher.map(bow -> carried(actor, ammunition -> Fitting.shoots(bow, ammunition)))
                        .orElse(List.of());
        return wieldFirst(actor, quiver)
                .thenCompose(isLoaded -> {
                    if (launcher.isPresent() && !isLoaded) {
                        throw Actor.impossible(
                                "There is no ammunition for the " + launcher.get().name() + ".");
                    }
                    return Modes.set(actor, Fitting.modeFor(actor.world()));
                });
    }

    private static CompletableFuture<Boolean> takeShieldBack(Actor actor) {
        return wieldFirst(
                actor,
                carried(
                        actor,
                        shield ->
                                shield.validLocations().equals(EquipMask.SHIELD)
                                        && actor.body().putAway().contains(shield.guid())
                                        && Fitting.inTheWay(actor.world(), shield, EquipMask.SHIELD)
                                                .isEmpty()));
    }

    private static boolean isUsable(WorldSnapshot world, ClientObject weapon) {
        if (!Fitting.isLauncher(weapon)) {
            return weapon.validLocations().hasAny(WEAPON);
        }
        Predicate<ClientObject> isItsAmmunition = ammunition -> Fitting.shoots(weapon, ammunition);
        return world.equipment().stream().anyMatch(isItsAmmunition)
                || world.inventory().stream().anyMatch(isItsAmmunition);
    }

    /** The last put away first, then blades before bows, then in the packs' order. */
    private static List<ClientObject> carried(Actor actor, Predicate<ClientObject> wanted) {
        return actor.world().inventory().stream()
                .filter(wanted)
                .sorted(
                        Comparator.comparingInt((ClientObject item) ->
                                        actor.body().putAway().age(item.guid()))
                                .thenComparing(item ->
                                        item.validLocations().has(EquipMask.MISSILE_WEAPON)))
                .limit(MAX_TRIED)
                .toList();
    }

    /** Whether the server let the character wield one of some things. */
    private static CompletableFuture<Boolean> wieldFirst(Actor actor, List<ClientObject> choices) {
        if (choices.isEmpty()) {
            return CompletableFuture.completedFuture(false);
        }
        return Wielding.wield(actor, choices.getFirst())
                .thenApply(_ -> true)
                .exceptionallyCompose(failure ->
                        Actor.isRefusal(failure)
                                ? wieldFirst(actor, choices.subList(1, choices.size()))
                                : CompletableFuture.failedFuture(failure));
    }
}
