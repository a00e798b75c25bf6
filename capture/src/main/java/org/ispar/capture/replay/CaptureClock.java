package org.ispar.capture.replay;

import java.util.concurrent.TimeUnit;
import org.ispar.capture.file.CapturedFrame;

/** Time since a capture's first frame. It never runs backwards, though a file's stamps may. */
final class CaptureClock {
    /**
     * A longer step back is no reordering: the clock was set, or two files were joined. Time goes
     * on from there.
     */
    private static final long RESET_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** Two centuries, which leaves room to add any timeout. */
    private static final long MAX_NANOS = TimeUnit.DAYS.toNanos(200 * 365);

    private boolean started;
    private long latestStamp;
    private long nanos;

    /** The time of the next frame. One with no stamp has the time of the frame before. */
    long timeOf(CapturedFrame frame) {
        if (!frame.isTimed()) {
            return nanos;
        }
        long step = started ? frame.epochNanos() - latestStamp : 0;
        started = true;
        if (step >= 0 || step < -RESET_NANOS) {
            latestStamp = frame.epochNanos();
            nanos += Math.clamp(step, 0, MAX_NANOS - nanos);
        }
        return nanos;
    }
}
