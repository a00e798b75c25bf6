package org.ispar.client.loop;

/** Rings once each time that it is set. */
public interface Alarm {
    /** The deadline of an alarm that is off. */
    long NEVER = Long.MAX_VALUE;

    /** Replaces the deadline. One that has passed rings at the loop's next turn. */
    void set(long deadlineNanos);

    default void cancel() {
        set(NEVER);
    }
}
