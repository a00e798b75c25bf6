package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RoundTripTest {
    private static final long QUICK = 60 * Nanos.MILLISECOND;

    private final RoundTripEstimate roundTrip = new RoundTripEstimate();

    @Test
    void oneSlowAnswerIsForgottenEvenIfEveryLaterOneFollowsAResend() {
        roundTrip.add(360 * Nanos.MILLISECOND, false);
        assertThat(roundTrip.timeoutNanos()).isGreaterThan(Nanos.SECOND);

        answerAfterResends(30, QUICK);

        assertThat(roundTrip.timeoutNanos()).isBetween(QUICK, 200 * Nanos.MILLISECOND);
    }

    @Test
    void aFewAnswersThatWaitedForAResendDoNotRaiseTheEstimate() {
        roundTrip.add(QUICK, false);

        answerAfterResends(7, 900 * Nanos.MILLISECOND);

        assertThat(roundTrip.nanos()).isEqualTo(QUICK);
    }

    @Test
    void aSlowerPathIsLearntEvenIfEveryAnswerFollowsAResend() {
        roundTrip.add(QUICK, false);

        answerAfterResends(8, 900 * Nanos.MILLISECOND);

        assertThat(roundTrip.timeoutNanos()).isGreaterThan(900 * Nanos.MILLISECOND);
    }

    private void answerAfterResends(int count, long delayNanos) {
        for (int i = 0; i < count; i++) {
            roundTrip.add(delayNanos, true);
        }
    }
}
