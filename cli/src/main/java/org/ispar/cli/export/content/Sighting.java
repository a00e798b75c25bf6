package org.ispar.cli.export.content;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where and when something was seen. The earlier of two sorts first.
 *
 * @param date null if the capture has no stamps
 */
public record Sighting(String capture, @Nullable Instant date) implements Comparable<Sighting> {
    @Override
    public int compareTo(Sighting other) {
        int byDate = dateOrLast().compareTo(other.dateOrLast());
        return byDate != 0 ? byDate : capture.compareTo(other.capture);
    }

    boolean isBefore(Sighting other) {
        return compareTo(other) < 0;
    }

    private Instant dateOrLast() {
        return date == null ? Instant.MAX : date;
    }
}
