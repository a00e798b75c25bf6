package org.ispar.client.equipment;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.client.items.ItemMoves;
import org.ispar.client.items.Stacks;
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

    private static final EquipMask WEAPON = EquipmentRules.MAIN_HAND.without(EquipMask.HELD);

    private final PutAway putAway = new PutAway();
    private final Wielding wielding = new Wielding(putAway);

    /**
     * With the weapon in hand if it can be used, else the last one put away, else any, else fists.
     */
    public CompletableFuture<WorldSnapshot> forBlows(BodyTask body) {
        var world = body.world();
        var inHand = world.equipped(EquipmentRules.MAIN_HAND);
        if (inHand.filter(weapon -> isUsable(world, weapon)).isPresent()) {
            return takeMode(body);
        }
        return wieldFirst(body, carried(body, weapon -> isUsable(world, weapon)))
                .thenCompose(isArmed ->
                        isArmed || inHand.isEmpty()
                                ? body.task().done()
                                : CombatModes.set(body, CombatMode.PEACE)
                                        .thenCompose(_ ->
                                                wielding.putAway(body, inHand.stream().toList())))
                .thenCompose(_ -> takeShieldBack(body))
                .thenCompose(_ -> takeMode(body));
    }

    public CompletableFuture<WorldSnapshot> forSpells(BodyTask body) {
        var isWand = Filters.type(ItemType.CASTER).and(Filters.fits(EquipMask.HELD));
        if (body.world().equipped(EquipMask.HELD).filter(isWand).isPresent()) {
            return CombatModes.set(body, CombatMode.MAGIC);
        }
        return wieldFirst(body, carried(body, isWand))
                .thenCompose(isArmed -> {
                    if (!isArmed) {
                        throw Failures.impossible(
                                "Casting needs a wand, orb or staff, and the character carries none that it can wield.");
                    }
                    return CombatModes.set(body, CombatMode.MAGIC);
                });
    }

    /** Takes a wand that is carried, for the sake of its own spell. */
    public CompletableFuture<WorldSnapshot> forSpells(BodyTask body, ClientObject wand) {
        return wielding.wield(body, wand).thenCompose(_ -> forSpells(body));
    }

    /** Wields a thing where it belongs, picking it up if need be. */
    public CompletableFuture<ClientObject> wield(BodyTask body, ClientObject item) {
        return fetch(body, item)
                .thenCompose(held -> stayingReady(body, () -> wielding.wield(body, held)));
    }

    CompletableFuture<ClientObject> wield(BodyTask body, ClientObject item, EquipMask place) {
        return fetch(body, item)
                .thenCompose(held -> stayingReady(body, () -> wielding.wield(body, held, place)));
    }

    CompletableFuture<ClientObject> wieldPart(BodyTask body, ClientObject stack, int count) {
        if (Stacks.requireSome(count) == body.now(stack).stackSize()) {
            return wield(body, stack);
        }
        Checks.require(
                body.now(stack).wielder().isEmpty(),
                "The " + stack.name() + " is wielded already.");
        return fetch(body, stack)
                .thenCompose(
                        held -> stayingReady(body, () -> wielding.wieldPart(body, held, count)));
    }

    CompletableFuture<ClientObject> unwield(BodyTask body, ClientObject item) {
        return stayingReady(body, () -> wielding.unwield(body, item));
    }

    private static CompletableFuture<ClientObject> fetch(BodyTask body, ClientObject item) {
        Checks.require(
                !item.validLocations().isEmpty(),
                "The " + item.name() + " can't be worn or wielded.");
        return ItemMoves.fetch(body, item);
    }

    /**
     * Changes equipment, and then goes back to fighting, in whatever way now suits, if the
     * character was.
     */
    private CompletableFuture<ClientObject> stayingReady(
            BodyTask body, Supplier<CompletableFuture<ClientObject>> change) {
        if (body.world().player().combatMode().equals(CombatMode.PEACE)) {
            return change.get();
        }
        return change.get()
                .thenCompose(item -> {
                    boolean emptiedTheQuiver =
                            item.validLocations().has(EquipMask.MISSILE_AMMO)
                                    && EquipmentRules.emptyLauncher(body.world()).isPresent();
                    // The change has been made, even if it leaves nothing to fight with.
                    return emptiedTheQuiver
                            ? CompletableFuture.completedFuture(item)
                            : takeMode(body).handle((_, _) -> body.now(item));
                });
    }

    private CompletableFuture<WorldSnapshot> takeMode(BodyTask body) {
        var launcher = EquipmentRules.emptyLauncher(body.world());
        var quiver =
                launcher.map(bow ->
                                carried(body, ammunition -> EquipmentRules.shoots(bow, ammunition)))
                        .orElse(List.of());
        return wieldFirst(body, quiver)
                .thenCompose(isLoaded -> {
                    if (launcher.isPresent() && !isLoaded) {
                        throw Failures.impossible(
                                "There is no ammunition for the " + launcher.get().name() + ".");
                    }
                    return CombatModes.set(body, EquipmentRules.modeFor(body.world()));
                });
    }

    private CompletableFuture<Boolean> takeShieldBack(BodyTask body) {
        return wieldFirst(
                body,
                carried(
                        body,
                        shield ->
                                shield.validLocations().equals(EquipMask.SHIELD)
                                        && putAway.contains(shield.guid())
                                        && EquipmentRules.inTheWay(
                                                        body.world(), shield, EquipMask.SHIELD)
                                                .isEmpty()));
    }

    private static boolean isUsable(WorldSnapshot world, ClientObject weapon) {
        if (!EquipmentRules.isLauncher(weapon)) {
            return weapon.validLocations().hasAny(WEAPON);
        }
        Predicate<ClientObject> isItsAmmunition =
                ammunition -> EquipmentRules.shoots(weapon, ammunition);
        return world.equipment().stream().anyMatch(isItsAmmunition)
                || world.inventory().stream().anyMatch(isItsAmmunition);
    }

    /** The last put away first, then blades before bows, then in the packs' order. */
    private List<ClientObject> carried(BodyTask body, Predicate<ClientObject> wanted) {
        return body.world().inventory().stream()
                .filter(wanted)
                .sorted(
                        Comparator.comparingInt((ClientObject item) -> putAway.age(item.guid()))
                                .thenComparing(item ->
                                        item.validLocations().has(EquipMask.MISSILE_WEAPON)))
                .limit(MAX_TRIED)
                .toList();
    }

    /** Whether the server let the character wield one of some things. */
    private CompletableFuture<Boolean> wieldFirst(BodyTask body, List<ClientObject> choices) {
        if (choices.isEmpty()) {
            return CompletableFuture.completedFuture(false);
        }
        return wielding.wield(body, choices.getFirst())
                .thenApply(_ -> true)
                .exceptionallyCompose(failure ->
                        Failures.is(failure, Reason.REFUSED)
                                ? wieldFirst(body, choices.subList(1, choices.size()))
                                : CompletableFuture.failedFuture(failure));
    }
}
