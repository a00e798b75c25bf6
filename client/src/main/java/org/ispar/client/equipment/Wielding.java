package org.ispar.client.equipment;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.client.items.ItemMoves;
import org.ispar.client.items.ItemRequest;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.protocol.message.inventory.SplitToWield;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.inventory.WieldItem;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Puts carried things on and takes them off. It goes to peace to change what is in the hands, and
 * stays there.
 */
public final class Wielding {
    private final PutAway putAway;

    Wielding(PutAway putAway) {
        this.putAway = putAway;
    }

    CompletableFuture<ClientObject> wield(BodyTask body, ClientObject item) {
        var worn = body.now(item).equippedAt();
        return wield(
                body, item, worn.isEmpty() ? EquipmentRules.placeFor(body.world(), item) : worn);
    }

    CompletableFuture<ClientObject> wield(BodyTask body, ClientObject item, EquipMask place) {
        if (body.now(item).equippedAt().equals(place) && !place.isEmpty()) {
            return CompletableFuture.completedFuture(body.now(item));
        }
        if (!EquipmentRules.fits(item, place)) {
            throw Failures.impossible(
                    "The "
                            + item.name()
                            + " doesn't go at "
                            + place
                            + ", but at "
                            + item.validLocations()
                            + ".");
        }
        var inTheWay = EquipmentRules.inTheWay(body.world(), item, place);
        boolean changesHands =
                place.hasAny(EquipMask.ANY_HAND)
                        || inTheWay.stream().anyMatch(Wielding::upsetsTheStance);
        return (changesHands ? CombatModes.set(body, CombatMode.PEACE) : body.task().done())
                .thenCompose(_ -> putAway(body, inTheWay))
                .thenCompose(_ ->
                        request(body, item, place)
                                .exceptionallyCompose(failure ->
                                        (Failures.isDenial(failure)
                                                        ? putBack(body, inTheWay)
                                                        : body.task().done())
                                                .thenCompose(_ ->
                                                        CompletableFuture.failedFuture(failure))));
    }

    CompletableFuture<ClientObject> wieldPart(BodyTask body, ClientObject stack, int count) {
        Checks.require(count < stack.stackSize(), "The stack has only " + stack.stackSize() + ".");
        var place = EquipmentRules.placeFor(body.world(), stack);
        var inTheWay = EquipmentRules.inTheWay(body.world(), stack, place);
        var request =
                ItemRequest.of(
                                "to wield the " + stack.name(),
                                new SplitToWield(stack.guid(), place, count),
                                stack.guid())
                        .doneBy(Wield.class);
        return CombatModes.set(body, CombatMode.PEACE)
                .thenCompose(_ -> putAway(body, inTheWay))
                .thenCompose(_ -> body.task().ask(request))
                .thenCompose(answer -> body.described(List.of(answer.get(Wield.class).item())))
                .thenApply(parts ->
                        parts.stream()
                                .findFirst()
                                .orElseThrow(() ->
                                        Failures.refused(
                                                "The server made no new stack of "
                                                        + stack.name()
                                                        + ".")));
    }

    CompletableFuture<ClientObject> unwield(BodyTask body, ClientObject item) {
        if (body.now(item).wielder().filter(body.guid()::equals).isEmpty()) {
            throw Failures.impossible("The " + item.name() + " isn't worn or wielded.");
        }
        putAway.forget(item.guid());
        return (upsetsTheStance(body.now(item))
                        ? CombatModes.set(body, CombatMode.PEACE)
                        : body.task().done())
                .thenCompose(_ -> ItemMoves.stow(body, item));
    }

    /** Asks, without making room. */
    public static CompletableFuture<ClientObject> request(
            BodyTask body, ClientObject item, EquipMask place) {
        var guid = item.guid();
        // An item whose magic can't start is wielded all the same, and the server complains
        // afterwards.
        return body.task()
                .ask(
                        ItemRequest.of(
                                        "to wield the " + item.name(),
                                        new WieldItem(guid, place),
                                        guid)
                                .doneBy(Wield.class, wield -> wield.item().equals(guid))
                                .withTrailingRemarks())
                .thenApply(_ -> body.now(item));
    }

    /** Takes things off for now. */
    CompletableFuture<WorldSnapshot> putAway(BodyTask body, List<ClientObject> worn) {
        return body.task()
                .forEach(
                        worn,
                        item -> {
                            putAway.remember(item.guid());
                            return ItemMoves.stow(body, item);
                        });
    }

    /** A sword that the character isn't fit for shouldn't leave it with none. */
    private CompletableFuture<WorldSnapshot> putBack(BodyTask body, List<ClientObject> wereWorn) {
        return body.task()
                .forEach(
                        wereWorn,
                        item -> request(body, item, item.equippedAt()).exceptionally(_ -> item));
    }

    /**
     * In a combat mode ACE would change the stance by itself, at a time of its own, and undo the
     * next request.
     */
    private static boolean upsetsTheStance(ClientObject worn) {
        return worn.equippedAt().hasAny(EquipMask.ANY_HAND.with(EquipMask.MISSILE_AMMO));
    }
}
