package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RoundTripTest {
    private static final long QUICK = 60 * Nanos.MILLISECOND;

    private final RoundTripEstimate roundTrip = new RoundTripEstimate();

    @Test
    void oneSlowAnswerIsForgottenEvenIfEveryLaterOneFollowsAResend() {
        roundTrip.add(0, 360 * Nanos.MILLISECOND, false);
        assertThat(roundTrip.patienceNanos()).isGreaterThan(Nanos.SECOND);

        answerAfterResends(QUICK);

        assertThat(roundTrip.patienceNanos()).isBetween(QUICK, 200 * Nanos.MILLISECOND);
    }

    @Test
    void answersThatWaitedForAResendDoNotRaiseTheEstimate() {
        roundTrip.add(0, QUICK, false);

        answerAfterResends(900 * Nanos.MILLISECOND);

        assertThat(roundTrip.nanos()).isEqualTo(QUICK);
    }

    private void answerAfterResends(long delayNanos) {
        for (int second = 1; second <= 30; second++) {
            long sentNanos = second * Nanos.SECOND;
            roundTrip.onLoss(sentNanos);
            roundTrip.add(sentNanos, sentNanos + delayNanos, true);
        }
    }
}
