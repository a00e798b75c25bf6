package org.ispar.client.actions.asking;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.actions.asking.Readiness.Pending;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/** The far end of a teleport. */
public final class Teleports {
    /** What is farther was left behind, and has yet to be forgotten. */
    private static final double SURROUNDINGS_METRES = 100;

    /**
     * ACE describes a place on a tick of its own, which may follow the arrival; or the place is
     * just empty.
     */
    private static final Duration FOR_SURROUNDINGS = Duration.ofSeconds(2);

    private static final Duration FOR_THE_REST = Duration.ofMillis(200);

    private Teleports() {}

    /** Waits until the character, whose teleport has begun, can act and sees what is around it. */
    public static CompletableFuture<WorldSnapshot> arrival(Actor actor) {
        var task = actor.task();
        return task.until(
                        "the arrival",
                        Actor.AFTER_A_WALK.minusSeconds(1),
                        _ -> !actor.readiness().isPending(Pending.TELEPORT))
                .thenCompose(world ->
                        world.within(SURROUNDINGS_METRES, Filters.any()).isEmpty()
                                ? task.expect(
                                                FOR_SURROUNDINGS,
                                                news -> news instanceof CreateObject ? true : null,
                                                () -> false)
                                        .thenCompose(_ -> task.pause(FOR_THE_REST))
                                : task.done());
    }
}
