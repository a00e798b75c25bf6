package org.ispar.client.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SliceQueueTest {
    private final Queue<Runnable> thread = new ArrayDeque<>();
    private final SliceQueue queue = new SliceQueue(thread::add);

    @Test
    void shortWorkDoesNotWaitForTwentyEndlessOnes() {
        for (int i = 0; i < 20; i++) {
            var _ = queue.<String>run(() -> null, () -> false);
        }
        runSlices(100);
        var slices = new AtomicInteger();
        var brief =
                queue.<String>run(
                        () -> slices.incrementAndGet() == 3 ? "found" : null, () -> false);

        runSlices(3);

        assertThat(brief).isCompletedWithValue("found");
        assertThat(thread).hasSize(20);
    }

    @Test
    void aLongWorkBeyondTheBoundWaitsForAnotherToEnd() {
        var unwanted = new AtomicBoolean();
        for (int i = 0; i < SliceQueue.MAX_LONG; i++) {
            var _ = queue.<String>run(() -> null, unwanted::get);
        }
        var slices = new AtomicInteger();
        var last =
                queue.<String>run(
                        () -> slices.incrementAndGet() > SliceQueue.LONG_SLICES ? "found" : null,
                        () -> false);

        runSlices(2 * SliceQueue.MAX_LONG * SliceQueue.LONG_SLICES);
        assertThat(slices).hasValue(SliceQueue.LONG_SLICES);
        unwanted.set(true);
        runSlices(SliceQueue.MAX_LONG + 1);

        assertThat(last).isCompletedWithValue("found");
        assertThat(thread).isEmpty();
    }

    @Test
    void workThatNobodyWantsStops() {
        var work = queue.<String>run(() -> null, () -> true);

        runSlices(1);

        assertThat(work).isCancelled();
        assertThat(thread).isEmpty();
    }

    @Test
    void aFailureEndsOnlyItsOwnWork() {
        var failing =
                queue.<String>run(
                        () -> {
                            throw new IllegalStateException();
                        },
                        () -> false);
        var other = queue.run(() -> "found", () -> false);

        runSlices(2);

        assertThat(failing).isCompletedExceptionally();
        assertThat(other).isCompletedWithValue("found");
    }

    private void runSlices(int count) {
        for (int i = 0; i < count; i++) {
            thread.remove().run();
        }
    }
}
