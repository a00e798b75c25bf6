package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.protocol.transport.Wired.MILLISECOND;
import static org.ispar.protocol.transport.Wired.SECOND;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What loss may cost. Each direction's resends are held against that direction's losses. */
class FloodingTest {
    private static final int SEEDS = Integer.getInteger("ispar.flood.seeds", 2);

    private Wired wire;
    private int lostUp;
    private int lostDown;

    static Stream<Arguments> paths() {
        return IntStream.of(2, 40, 200, 400, 650, 1000)
                .boxed()
                .flatMap(millis ->
                        Stream.of(0.01, 0.03, 0.2)
                                .flatMap(loss ->
                                        Stream.of(1, 10)
                                                .map(rate -> Arguments.of(millis, loss, rate))));
    }

    @ParameterizedTest(name = "{0} ms, loss {1}, {2} a second")
    @MethodSource("paths")
    void aLossCostsUnderFourResends(int millis, double loss, int rate) {
        for (int seed = 0; seed < SEEDS; seed++) {
            connect(millis, loss, seed);

            talk(180, rate);

            assertFewResends();
            assertThat(wire.client.counters().roundTripNanos())
                    .isGreaterThanOrEqualTo(millis * MILLISECOND);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void alsoWhenTheRoundTripChanges(int rate) {
        for (int seed = 0; seed < SEEDS; seed++) {
            connect(40, 0.03, seed);

            for (int millis : new int[] {40, 1000, 20, 650, 300, 1000}) {
                wire.up.setConditions(delayed(millis));
                wire.down.setConditions(delayed(millis));
                talk(60, rate);
            }

            assertFewResends();
            assertThat(wire.client.counters().roundTripNanos())
                    .isBetween(800 * MILLISECOND, 1300 * MILLISECOND);
        }
    }

    @Test
    void aPathThatOnlyBecomesSlowerCostsOneResend() {
        connect(40, 0, 1);
        talk(10, 10);

        wire.up.setConditions(delayed(1000));
        wire.down.setConditions(delayed(1000));
        talk(60, 10);

        assertThat(wire.client.counters().resends()).isLessThanOrEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClientThatIsNotHeardSlowsToAPacketASecond(boolean isServerHeard) {
        connect(40, 0.03, 1);
        talk(30, 10);
        wire.dropsFromClient = _ -> true;
        wire.dropsFromServer = _ -> !isServerHeard;
        wire.clientSays(40);
        wire.run(10 * SECOND);

        wire.fromClient.clear();
        wire.run(40 * SECOND);

        assertThat(wire.fromClient).hasSizeBetween(15, 40);
    }

    private void connect(int millis, double loss, int seed) {
        wire = new Wired(delayed(millis), seed, Numbering.USUAL);
        wire.until(wire::isConnected, 30 * SECOND);
        lostUp = 0;
        lostDown = 0;
        wire.dropsFromClient = _ -> wire.random.nextDouble() < loss && ++lostUp > 0;
        wire.dropsFromServer = _ -> wire.random.nextDouble() < loss && ++lostDown > 0;
    }

    private void talk(int seconds, int rate) {
        for (int i = 0; i < seconds * rate; i++) {
            wire.clientSays(40);
            wire.serverSays(40);
            wire.run(SECOND / rate);
        }
    }

    private void assertFewResends() {
        wire.allArriveWithin(30 * SECOND);
        assertThat(wire.client.counters().resends())
                .as("the client's resends")
                .isLessThan(4L * Math.max(1, lostUp));
        assertThat(wire.server.counters().resends())
                .as("the server's resends")
                .isLessThan(4L * Math.max(1, lostDown));
    }

    private static LinkConditions delayed(int roundTripMillis) {
        return LinkConditions.PERFECT.withDelayNanos(roundTripMillis * MILLISECOND / 2);
    }
}
