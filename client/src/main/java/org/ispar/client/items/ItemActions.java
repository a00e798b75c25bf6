package org.ispar.client.items;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.Loot;
import org.ispar.client.abilities.Inventory;
import org.ispar.client.action.Phrases;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.confirmation.ConfirmationActions;
import org.ispar.client.containers.Containers;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The actions that move things. */
public final class ItemActions implements Inventory {
    private final Body body;
    private final ConfirmationActions confirmations;

    public ItemActions(Body body, ConfirmationActions confirmations) {
        this.body = body;
        this.confirmations = confirmations;
        body.tasks()
                .addUnasked(
                        Phrases.codes(
                                WeenieError.YOU_ARE_NOW_USING_MAX_HOOKS,
                                WeenieError.YOU_ARE_NO_LONGER_USING_MAX_HOOKS,
                                WeenieError.MAX_NUMBER_OF_NAMED_HOOKED_UNTIL_ONE_IS_REMOVED,
                                WeenieError.NO_LONGER_MAX_NUMBER_OF_NAMED_HOOKED));
    }

    @Override
    public Action<ClientObject> pickUp(ClientObject item) {
        return body.act(task -> ItemMoves.pickUp(task, item));
    }

    @Override
    public Action<ClientObject> drop(ClientObject item) {
        return body.act(task -> ItemMoves.drop(task, item));
    }

    @Override
    public Action<ClientObject> drop(ClientObject stack, int count) {
        return body.act(task -> Stacks.drop(task, stack, count));
    }

    @Override
    public Action<WorldSnapshot> give(ClientObject item, ClientObject receiver) {
        return body.act(task ->
                task.approach(receiver)
                        .thenCompose(_ ->
                                ItemMoves.give(
                                        task,
                                        item,
                                        task.now(item).stackSize(),
                                        receiver,
                                        confirmations)));
    }

    @Override
    public Action<WorldSnapshot> give(ClientObject stack, int count, ClientObject receiver) {
        return body.act(task ->
                task.approach(receiver)
                        .thenCompose(_ ->
                                ItemMoves.give(
                                        task,
                                        stack,
                                        Stacks.requireSome(count),
                                        receiver,
                                        confirmations)));
    }

    @Override
    public Action<ClientObject> move(ClientObject item, ClientObject container) {
        return move(item, container, 0);
    }

    @Override
    public Action<ClientObject> move(ClientObject item, ClientObject container, int slot) {
        return body.act(task ->
                Containers.reach(task, item)
                        .thenCompose(_ -> Containers.reachInto(task, container))
                        .thenCompose(_ -> ItemMoves.move(task, item, container, slot)));
    }

    @Override
    public Action<ClientObject> split(ClientObject stack, int count) {
        return body.act(task ->
                Containers.reach(task, stack).thenCompose(_ -> Stacks.split(task, stack, count)));
    }

    @Override
    public Action<ClientObject> split(ClientObject stack, int count, ClientObject container) {
        return body.act(task ->
                Containers.reach(task, stack)
                        .thenCompose(_ -> Containers.reachInto(task, container))
                        .thenCompose(_ -> Stacks.split(task, stack, count, container.guid())));
    }

    @Override
    public Action<ClientObject> merge(ClientObject source, ClientObject target) {
        return body.act(task ->
                reachBoth(task, source, target)
                        .thenCompose(_ -> Stacks.merge(task, source, target)));
    }

    @Override
    public Action<ClientObject> merge(ClientObject source, int count, ClientObject target) {
        return body.act(task ->
                reachBoth(task, source, target)
                        .thenCompose(_ -> Stacks.merge(task, source, count, target)));
    }

    @Override
    public Action<List<ClientObject>> salvage(List<ClientObject> items) {
        var chosen = List.copyOf(items);
        return body.act(task -> Salvaging.salvage(task, chosen));
    }

    public Action<List<ClientObject>> loot(ClientObject container) {
        return body.act(task ->
                new Looting(task)
                        .takeAll(container)
                        .thenApply(loot -> {
                            if (loot.taken().isEmpty() && !loot.left().isEmpty()) {
                                throw loot.left().getFirst().failure();
                            }
                            return loot.carried();
                        }));
    }

    public Action<Loot> takeAll(ClientObject container) {
        return body.act(task -> new Looting(task).takeAll(container));
    }

    private static CompletableFuture<WorldSnapshot> reachBoth(
            BodyTask task, ClientObject one, ClientObject other) {
        return Containers.reach(task, one).thenCompose(_ -> Containers.reach(task, other));
    }
}
