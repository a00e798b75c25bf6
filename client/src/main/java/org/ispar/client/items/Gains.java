package org.ispar.client.items;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.world.objects.ClientObject;

/** The things that the server puts in the character's packs in answer to a request. */
public final class Gains {
    private Gains() {}

    public static Request watching(BodyTask body, Request request) {
        return request.watching(
                PutInContainer.class,
                put ->
                        put.container().equals(body.guid())
                                || body.world().isCarried(put.container()));
    }

    /** Those of the kind that was asked for; another may be a gift that came at the same moment. */
    public static CompletableFuture<List<ClientObject>> described(
            BodyTask body, Answer answer, Predicate<ClientObject> kind) {
        return body.described(answer.all(PutInContainer.class).map(PutInContainer::item).toList())
                .thenApply(things -> things.stream().filter(kind).toList());
    }
}
