package org.ispar.client.movement;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseDone;

/** Opens a door that is in the way. */
final class Doors {
    /** The server may first lead the character to it, and gives that up after 15 s. */
    private static final Duration USE = Duration.ofSeconds(20);

    /** A door that is still swinging shut ignores a use. None takes longer than this. */
    private static final Duration SWING = Duration.ofMillis(1500);

    private Doors() {}

    /** Ends with whether it is open. */
    static CompletableFuture<Boolean> open(Task task, ObjectGuid door) {
        return use(task, door)
                .thenCompose(opened ->
                        opened ? CompletableFuture.completedFuture(true) : use(task, door));
    }

    private static CompletableFuture<Boolean> use(Task task, ObjectGuid door) {
        task.send(new Use(door));
        return task.expect(
                        "opening " + new Obstacles(task.world()).nameOf(door),
                        USE,
                        news -> news instanceof UseDone ? true : null)
                .thenCompose(_ ->
                        isOpen(task, door)
                                ? CompletableFuture.completedFuture(true)
                                : task.expect(
                                        SWING, _ -> isOpen(task, door) ? true : null, () -> false));
    }

    private static boolean isOpen(Task task, ObjectGuid door) {
        return !new Obstacles(task.world()).isClosedDoor(door);
    }
}
