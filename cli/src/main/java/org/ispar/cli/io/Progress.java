package org.ispar.cli.io;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A bar on standard error. It appears only on a terminal, and only once the work has proved slow.
 */
public final class Progress implements AutoCloseable {
    private static final Duration DELAY = Duration.ofMillis(300);
    private static final int REDRAW_MILLIS = 100;
    private static final int WIDTH = 78;
    private static final int STEPS = 100;

    private final Streams streams;
    private final String task;
    private final long startNanos = System.nanoTime();
    private boolean decided;
    private @Nullable ProgressBar bar;

    public Progress(Streams streams, String task) {
        this.streams = streams;
        this.task = task;
    }

    /** Tells how much is done, from 0 to 1. Any thread may call it. */
    public void update(double fraction) {
        update(fraction, "");
    }

    /** The same, with a few words to show beside the bar. */
    public synchronized void update(double fraction, String remark) {
        if (!decided && System.nanoTime() - startNanos > DELAY.toNanos()) {
            decided = true;
            bar = streams.showsProgress() ? newBar() : null;
        }
        if (bar != null) {
            bar.setExtraMessage(remark).stepTo(Math.clamp(Math.round(fraction * STEPS), 0, STEPS));
        }
    }

    @Override
    public synchronized void close() {
        decided = true;
        if (bar != null) {
            bar.close();
            streams.barLine().close();
            bar = null;
        }
    }

    private ProgressBar newBar() {
        streams.barLine().open();
        return new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(STEPS)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .setConsumer(new DelegatingProgressBarConsumer(streams.barLine()::draw, WIDTH))
                .build();
    }
}
