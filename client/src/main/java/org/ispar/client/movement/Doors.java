package org.ispar.client.movement;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.ispar.client.ActionException;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/** Opens a door that is in the way. */
record Doors(ObjectUser user) {
    /** A door that is still swinging shut ignores a use. None takes longer than this. */
    private static final Duration SWING = Duration.ofMillis(1500);

    /** Ends with whether it is open. */
    CompletableFuture<Boolean> open(Task task, ObjectGuid door) {
        return use(task, door)
                .thenCompose(opened ->
                        opened ? CompletableFuture.completedFuture(true) : use(task, door));
    }

    private CompletableFuture<Boolean> use(Task task, ObjectGuid door) {
        return user.use(task, door)
                .handle((_, failure) -> requireAnswer(failure))
                .thenCompose(_ -> task.within(SWING, () -> isOpen(task, door)));
    }

    /** A refusal only leaves the door shut, and there may be another way. */
    private static boolean requireAnswer(@Nullable Throwable failure) {
        if (failure == null
                || (Task.causeOf(failure) instanceof ActionException refusal
                        && refusal.reason() == ActionException.Reason.REFUSED)) {
            return true;
        }
        throw new CompletionException(Task.causeOf(failure));
    }

    private static boolean isOpen(Task task, ObjectGuid door) {
        return !new Obstacles(task.world()).isClosedDoor(door);
    }
}
