package org.ispar.client.session;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.task.Task;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.SetState;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/** Decides when the inventory and the first surroundings have come. No message says so. */
final class Arrival {
    private static final Duration BOUND = Duration.ofSeconds(5);

    /**
     * ACE loads a landblock that nobody was in only as the player enters it; or the place is just
     * empty.
     */
    private static final Duration FOR_SURROUNDINGS = Duration.ofSeconds(2);

    /** A few of ACE's ticks with nothing new, once things have come late. */
    private static final Duration QUIET = Duration.ofMillis(200);

    private Arrival() {}

    static CompletableFuture<WorldSnapshot> await(Task task) {
        long deadlineNanos = task.nowNanos() + BOUND.toNanos();
        var player = task.world().player().guid();

        // Messages come in order, so all that the server sent on entry is here once it unhides the
        // character.
        return task.expect(
                        BOUND,
                        news -> news instanceof SetState state && state.guid().equals(player),
                        () -> false)
                .thenCompose(_ ->
                        task.world().nearest(Filters.any()).isPresent()
                                ? task.done()
                                : stragglers(task, FOR_SURROUNDINGS, deadlineNanos));
    }

    private static CompletableFuture<WorldSnapshot> stragglers(
            Task task, Duration patience, long deadlineNanos) {
        var wait = Duration.ofNanos(Math.min(patience.toNanos(), deadlineNanos - task.nowNanos()));
        if (!wait.isPositive()) {
            return task.done();
        }
        return task.expect(wait, news -> news instanceof CreateObject ? true : null, () -> false)
                .thenCompose(more -> more ? stragglers(task, QUIET, deadlineNanos) : task.done());
    }
}
