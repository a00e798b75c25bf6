package org.ispar.client.body;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.action.Tasks;
import org.ispar.client.movement.Locomotion;

/** Queues the actions that keep the character busy. */
public record Body(Tasks tasks, Readiness readiness, Locomotion locomotion) {
    /** The steps start once the character is alive and not teleporting. */
    public <T> Action<T> act(Function<BodyTask, CompletableFuture<T>> steps) {
        return tasks.act(
                Lane.BODY,
                task -> {
                    var outcome =
                            readiness
                                    .await(task)
                                    .thenCompose(_ -> steps.apply(during(task)))
                                    .thenCompose(result -> ItemBodies.settled(task, result));
                    task.onEnd(() -> {
                        // Cancelled: the server may still be leading the character somewhere.
                        if (!outcome.isDone()) {
                            locomotion.stop();
                        }
                    });
                    return outcome;
                });
    }

    public BodyTask during(Task task) {
        return new BodyTask(task, readiness, locomotion);
    }
}
