package org.ispar.client.items;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.Loot;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.client.containers.Containers;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.objects.ClientObject;

/** Empties a corpse or chest. */
final class Looting {
    private record Leftover(ClientObject item, ActionException failure) implements Loot.Left {}

    private record LootResult(
            List<ClientObject> taken, List<ClientObject> carried, List<Loot.Left> left)
            implements Loot {}

    private final BodyTask body;
    private final List<ClientObject> taken = new ArrayList<>();
    private final List<ObjectGuid> carried = new ArrayList<>();
    private final List<Loot.Left> left = new ArrayList<>();

    Looting(BodyTask body) {
        this.body = body;
    }

    CompletableFuture<Loot> takeAll(ClientObject container) {
        Checks.require(
                !body.world().isCarried(container.guid()),
                "The " + container.name() + " is carried already.");
        return Containers.open(body, container)
                .thenCompose(items -> body.task().forEach(items, this::take))
                .thenCompose(_ -> Containers.close(body))
                .thenApply(_ ->
                        new LootResult(
                                List.copyOf(taken), body.existing(carried), List.copyOf(left)));
    }

    private CompletableFuture<?> take(ClientObject item) {
        return body.task()
                .done()
                .thenCompose(_ -> ItemMoves.pickUp(body, item))
                .thenApply(held -> taken.add(item) && carried.add(held.guid()))
                .exceptionallyCompose(failure ->
                        Failures.isDenial(failure)
                                ? CompletableFuture.completedFuture(
                                        left.add(
                                                new Leftover(
                                                        item, Failures.in(failure).orElseThrow())))
                                : CompletableFuture.failedFuture(failure));
    }
}
