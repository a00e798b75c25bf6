package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keys that are left alone for a while, so that what has just failed isn't tried at once again. */
final class Holds<K> {
    private final Map<K, Duration> ends = new HashMap<>();
    private final Supplier<Duration> clock;

    Holds(Supplier<Duration> clock) {
        this.clock = clock;
    }

    void hold(K key, Duration time) {
        var now = clock.get();
        ends.values().removeIf(end -> end.compareTo(now) <= 0);
        ends.put(key, now.plus(time));
    }

    boolean has(K key) {
        var end = ends.get(key);
        return end != null && end.compareTo(clock.get()) > 0;
    }

    void release(K key) {
        ends.remove(key);
    }
}
