package org.ispar.client.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class SlicedWorkTest {
    private final Queue<Runnable> thread = new ArrayDeque<>();

    @Test
    void endlessWorkLetsWhatIsQueuedLaterRunAfterOneSlice() {
        var endless = new SlicedWork<String>(() -> null, () -> false, thread::add).start();
        var brief = new SlicedWork<>(() -> "read", () -> false, thread::add).start();

        thread.remove().run();
        thread.remove().run();

        assertThat(brief).isCompletedWithValue("read");
        assertThat(endless).isNotDone();
    }

    @Test
    void workThatNobodyWantsStops() {
        var work = new SlicedWork<String>(() -> null, () -> true, thread::add).start();

        thread.remove().run();

        assertThat(work).isCancelled();
        assertThat(thread).isEmpty();
    }
}
