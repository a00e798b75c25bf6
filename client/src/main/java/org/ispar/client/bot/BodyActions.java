package org.ispar.client.bot;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.action.Lane;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Aftermath;
import org.ispar.client.actions.asking.Body;

/** What the actions of the character's body have to work with. */
interface BodyActions extends Acting {
    Body body();

    /** Queues steps, which start once the character is able to act. */
    default <T> Action<T> perform(Function<Actor, CompletableFuture<T>> steps) {
        return act(
                Lane.BODY,
                task -> {
                    var outcome =
                            body().readiness()
                                    .await(task)
                                    .thenCompose(_ -> steps.apply(new Actor(task, body())))
                                    .thenCompose(result -> Aftermath.of(task, result));
                    task.onEnd(() -> {
                        // Cancelled: the server may still be leading the character somewhere.
                        if (!outcome.isDone()) {
                            body().locomotion().stop();
                        }
                    });
                    return outcome;
                });
    }
}
