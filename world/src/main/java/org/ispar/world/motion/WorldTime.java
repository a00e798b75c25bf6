package org.ispar.world.motion;

/** Arithmetic on the world's clock, which must survive a capture whose times jump by years. */
public final class WorldTime {
    /** The deadline of what is never due. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final double PER_SECOND = 1e9;

    private WorldTime() {}

    /** A later time; {@link #NEVER} if the clock can't hold it. */
    public static long after(long nanos, double seconds) {
        long span = (long) (Math.max(seconds, 0) * PER_SECOND);
        return span == NEVER || nanos + span < nanos ? NEVER : nanos + span;
    }

    /** The seconds from one time to a later one; 0 if it is not later. */
    public static double secondsBetween(long from, long to) {
        if (to <= from) {
            return 0;
        }
        return (to - from < 0 ? NEVER : to - from) / PER_SECOND;
    }
}
