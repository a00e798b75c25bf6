package org.ispar.capture.file;

import java.time.Instant;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Time since a capture's first frame, and the dates that go with it. Time never runs backwards,
 * though a file's stamps may.
 */
public final class CaptureClock {
    /**
     * A longer step back is no reordering: the clock was set, or two files were joined. Time goes
     * on from there.
     */
    private static final long RESET_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** Two centuries, which leaves room to add any timeout. */
    private static final long MAX_NANOS = TimeUnit.DAYS.toNanos(200 * 365);

    /** Only a message that waits for a late packet asks about any but the last. */
    private static final int MAX_RESETS = 256;

    /** The date of time 0, by the frame from which it holds. */
    private final NavigableMap<Long, Instant> origins = new TreeMap<>();

    private long latestStamp;
    private long nanos;

    /**
     * The time of the next frame, which has this number. One with no stamp has the time of the
     * frame before.
     */
    public long timeOf(CapturedFrame frame, long number) {
        if (!frame.isTimed()) {
            return nanos;
        }
        long step = origins.isEmpty() ? 0 : frame.epochNanos() - latestStamp;
        if (step < 0 && step >= -RESET_NANOS) {
            return nanos;
        }
        long passed = Math.clamp(step, 0, MAX_NANOS - nanos);
        latestStamp = frame.epochNanos();
        nanos += passed;
        if (origins.isEmpty() || passed != step) {
            origins.put(number, Instant.EPOCH.plusNanos(latestStamp).minusNanos(nanos));
            if (origins.size() > MAX_RESETS) {
                origins.pollFirstEntry();
            }
        }
        return nanos;
    }

    /**
     * The date of a frame, given its number and its time; null if no frame up to it has a stamp.
     */
    public @Nullable Instant dateOf(long frame, long frameNanos) {
        var origin = origins.floorEntry(frame);
        return origin == null ? null : origin.getValue().plusNanos(frameNanos);
    }
}
