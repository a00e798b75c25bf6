package org.ispar.client.items;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.body.BodyTask;
import org.ispar.client.confirmation.ConfirmationActions;
import org.ispar.client.containers.Containers;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Moves whole things. */
public final class ItemMoves {
    /** The one sign that every gift has in common: part of a stack makes no move. */
    private static final Predicate<Remark> GIVEN = Phrases.words("You give ");

    /** Some NPCs refuse a thing to look at it, and then take it by their script. */
    private static final Predicate<Remark> EXAMINED =
            Phrases.codes(WeenieError.TRADE_AI_REFUSE_EMOTE);

    private static final Duration NPC_SCRIPT = Duration.ofSeconds(3);

    private ItemMoves() {}

    /** Fetches a thing, which then joins a carried stack if it can. */
    static CompletableFuture<ClientObject> pickUp(BodyTask body, ClientObject item) {
        // Not merged from where it lies: ACE would skip the quest stamp and the script of a
        // pick-up.
        return body.world().isCarried(item.guid())
                ? CompletableFuture.completedFuture(body.now(item))
                : fetch(body, item)
                        .thenCompose(held ->
                                held.guid().equals(item.guid())
                                        ? Stacks.join(body, held)
                                        : CompletableFuture.completedFuture(held));
    }

    /** Walks up to a thing and stows it, unless it is carried. */
    public static CompletableFuture<ClientObject> fetch(BodyTask body, ClientObject item) {
        return body.world().isCarried(item.guid())
                ? CompletableFuture.completedFuture(body.now(item))
                : Containers.reach(body, item).thenCompose(_ -> stow(body, item));
    }

    /** Into the first pack with room, or else onto a stack. The thing is within reach. */
    public static CompletableFuture<ClientObject> stow(BodyTask body, ClientObject item) {
        var pack = Packs.withRoom(body.world(), item);
        if (pack.isPresent()) {
            return put(body, item, pack.get(), 0);
        }
        var stack =
                Packs.stackWithRoom(body.world(), body.now(item))
                        .orElseThrow(() -> Packs.noRoom(item));
        return Stacks.merge(body, item, stack);
    }

    static CompletableFuture<ClientObject> move(
            BodyTask body, ClientObject item, ClientObject container, int slot) {
        Checks.require(slot >= 0, "Slots are counted from 0, so there is no slot " + slot + ".");
        Checks.require(
                container.itemCapacity() > 0 || container.packCapacity() > 0,
                container.name() + " is not a container.");
        Hooks.requireFits(body.now(item), body.now(container));
        // ACE takes the thing from where it is before it finds the container full, and then puts it
        // anywhere.
        boolean staysInside =
                body.now(item).container().filter(container.guid()::equals).isPresent();
        Checks.require(
                staysInside
                        || Packs.takesSideSlot(item)
                        || Packs.hasRoom(body.world(), container, item),
                "There is no room for the " + item.name() + " in " + container.name() + ".");
        return put(body, item, container.guid(), slot);
    }

    static CompletableFuture<ClientObject> drop(BodyTask body, ClientObject item) {
        var guid = item.guid();
        return body.task()
                .ask(
                        ItemRequest.of("to drop the " + item.name(), new DropItem(guid), guid)
                                .doneBy(PutInWorld.class, put -> put.item().equals(guid)))
                .thenCompose(_ ->
                        body.settle(world ->
                                world.position(guid).isPresent() || world.object(guid).isEmpty()))
                .thenApply(_ -> body.now(item));
    }

    static CompletableFuture<WorldSnapshot> give(
            BodyTask body,
            ClientObject item,
            int count,
            ClientObject receiver,
            ConfirmationActions confirmations) {
        var guid = item.guid();
        int before = body.now(item).stackSize();
        Checks.require(
                receiver.guid().isPlayer()
                        || before == 1
                        || Packs.withRoom(body.world(), item).isPresent(),
                "The packs are full, so a reward would be lost. Make room first.");
        var request =
                ItemRequest.of(
                                "to give the " + item.name() + " to " + receiver.name(),
                                new GiveItem(receiver.guid(), guid, count),
                                guid)
                        // A part that the receiver can't take is refused under a guid that is new
                        // to the client.
                        .refusedBy(
                                InventoryRefused.class,
                                refusal -> body.world().object(refusal.item()).isEmpty(),
                                InventoryRefused::error)
                        .doneBy(
                                PutInContainer.class,
                                put ->
                                        put.item().equals(guid)
                                                && put.container().equals(receiver.guid()))
                        .owning(GIVEN)
                        .doneWhen(answer -> answer.has(GIVEN))
                        .withTrailingRemarks();
        Predicate<WorldSnapshot> isTaken =
                world -> !world.isCarried(guid) || body.now(item).stackSize() < before;
        return body.task()
                .exchange(request)
                .thenCompose(answer ->
                        (answer.has(EXAMINED)
                                        ? followScript(body.task(), isTaken, confirmations)
                                        : CompletableFuture.completedFuture(answer.isDone()))
                                .thenApply(isGiven -> {
                                    if (!isGiven) {
                                        throw answer.refusal();
                                    }
                                    return body.world();
                                }));
    }

    /** Whether an NPC who has examined a thing takes it. It may ask first, as a barber does. */
    private static CompletableFuture<Boolean> followScript(
            Task task, Predicate<WorldSnapshot> isTaken, ConfirmationActions confirmations) {
        var question =
                confirmations.watch(
                        task,
                        asked ->
                                asked.type().equals(ConfirmationType.YES_NO)
                                        && !isTaken.test(task.world()));
        return task.comes("the gift", NPC_SCRIPT, isTaken.or(_ -> question.isAsked()))
                .thenCompose(hasCome ->
                        question.isAsked()
                                ? question.consent()
                                        .thenCompose(yes ->
                                                task.exchange(
                                                        Request.immediate("the gift", yes)
                                                                .takingUpTo(NPC_SCRIPT)
                                                                .doneWhenWorld(isTaken)))
                                        .thenApply(Answer::isDone)
                                : CompletableFuture.completedFuture(hasCome));
    }

    private static CompletableFuture<ClientObject> put(
            BodyTask body, ClientObject item, ObjectGuid container, int slot) {
        var guid = item.guid();
        var request =
                ItemRequest.of(
                                "to move the " + item.name(),
                                new MoveItem(guid, container, slot),
                                guid)
                        .doneBy(PutInContainer.class, put -> put.item().equals(guid));
        // The server lists a pack, and describes what is in it, once it has been picked up.
        if (!body.world().isCarried(guid) && item.type().has(ItemType.CONTAINER)) {
            request.endingAtFence();
        }
        return body.task()
                .ask(request)
                .thenCompose(_ -> Containers.described(body, guid))
                .thenApply(_ -> body.now(item));
    }
}
