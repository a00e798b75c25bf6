package org.ispar.capture.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CaptureClockTest {
    private final CaptureClock clock = new CaptureClock();

    @Test
    void datesFollowTheFileWhereItsClockIsSetBackAndTimeGoesOn() {
        long first = take(1, 5000);
        long last = take(2, 5010);
        long joined = take(3, 100);
        long next = take(4, 101);

        assertThat(joined).isEqualTo(last);
        assertThat(
                        Stream.of(
                                clock.dateOf(1, first),
                                clock.dateOf(2, last),
                                clock.dateOf(3, joined),
                                clock.dateOf(4, next)))
                .map(Instant::getEpochSecond)
                .containsExactly(5000L, 5010L, 100L, 101L);
    }

    @Test
    void thereIsNoDateBeforeTheFirstStamp() {
        long unstamped = clock.timeOf(new CapturedFrame(), 1);
        take(2, 5000);

        assertThat(clock.dateOf(1, unstamped)).isNull();
    }

    private long take(long number, long epochSeconds) {
        var frame = new CapturedFrame();
        frame.stamp(TimeUnit.SECONDS.toNanos(epochSeconds));
        return clock.timeOf(frame, number);
    }
}
