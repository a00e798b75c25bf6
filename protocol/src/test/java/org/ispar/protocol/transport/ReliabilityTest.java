package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.protocol.transport.Wired.MILLISECOND;
import static org.ispar.protocol.transport.Wired.SECOND;

import java.util.List;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReliabilityTest {
    @Test
    void tenThousandMessagesEachWayArriveOnceAndInOrderThroughABadNetwork() {
        var wire = lossy(0.2, 1, Numbering.USUAL);

        talk(wire, 10_000);

        wire.allArriveWithin(120 * SECOND);
        assertThat(wire.client.counters().badChecksums()).isZero();
        assertThat(wire.client.counters().resends()).isPositive();
        assertThat(wire.fromClient).allMatch(datagram -> datagram.bytes().length <= 484);
        assertThat(wire.fromServer).allMatch(datagram -> datagram.bytes().length <= 484);
    }

    @Test
    void twoHundredRunsSurviveThirtyPercentLossAndAThirtySecondBlackout() {
        for (int run = 0; run < 200; run++) {
            int seed = run;
            assertThatCode(() -> talkThroughABlackout(lossy(0.3, seed, Numbering.USUAL)))
                    .as("seed %d", seed)
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-40, Integer.MAX_VALUE - 40})
    void sequencesWrap(int first) {
        var wire = lossy(0.2, 2, new Numbering(first, first, first));

        talk(wire, 500);

        wire.allArriveWithin(60 * SECOND);
    }

    @Test
    void anIdleClientStaysConnectedForTenMinutesAndSendsLittle() {
        var wire = new Wired().connected();

        wire.run(600 * SECOND);

        assertThat(wire.atClient.closes).isEmpty();
        assertThat(wire.atServer.closes).isEmpty();
        var counters = wire.client.counters();
        assertThat(counters.packetsSent()).isBetween(300L, 310L);
        assertThat(counters.resends() + counters.requestsSent()).isZero();
        assertThat(counters.roundTripNanos()).isEqualTo(20 * MILLISECOND);
        assertThat(wire.client.serverSeconds(wire.now))
                .isCloseTo(wire.server.serverSeconds(wire.now), within(0.011));
    }

    @Test
    void thePathFromTheSecondPortIsKeptOpen() {
        var wire = new Wired().connected();
        wire.fromClient.clear();

        wire.run(230 * SECOND);

        assertThat(wire.fromClient)
                .filteredOn(datagram -> datagram.port() == ServerPort.SECOND)
                .hasSize(2)
                .allMatch(datagram -> datagram.packet().has(PacketFlags.COMMAND));
    }

    @Test
    void aPerfectLinkNeedsNoResendsAndNoWaitingForAcks() {
        var wire = new Wired(LinkConditions.PERFECT, 1, Numbering.USUAL).connected();

        talk(wire, 2_000);

        assertThat(wire.allArriveWithin(SECOND)).isZero();
        wire.run(5 * SECOND);
        assertThat(wire.client.counters().resends() + wire.server.counters().resends()).isZero();
    }

    @Test
    void aSlowLinkIsLearntAndCausesNoFurtherResends() {
        var wire =
                new Wired(
                                LinkConditions.PERFECT.withDelayNanos(400 * MILLISECOND),
                                1,
                                Numbering.USUAL)
                        .connected();
        wire.run(10 * SECOND);
        long resends = wire.client.counters().resends();

        chat(wire, 20);

        wire.allArriveWithin(SECOND);
        assertThat(wire.client.counters().resends()).isEqualTo(resends);
    }

    @Test
    void aClientsLostLastPacketIsMadeGoodInAFractionOfASecond() {
        var wire = new Wired().connected();
        wire.dropsFromClient = Wired.first(1, PacketFlags.FRAGMENTS);

        wire.clientSays(40);

        wire.allArriveWithin(300 * MILLISECOND);
    }

    @Test
    void aLostAnswerIsMadeGoodInAFractionOfASecond() {
        var wire = new Wired().connected();
        wire.dropsFromServer = Wired.first(1, PacketFlags.FRAGMENTS);

        wire.clientSays(40);
        wire.allArriveWithin(10 * MILLISECOND);
        wire.serverSays(40);

        wire.allArriveWithin(200 * MILLISECOND);
    }

    @Test
    void aClientNeverRunsOutOfTheServersKeys() {
        var wire = new Wired().connected();
        wire.dropsFromClient = _ -> true;
        wire.fromClient.clear();

        talk(wire, 2_000);
        wire.run(55 * SECOND);

        assertThat(
                        wire.fromClient.stream()
                                .map(datagram -> datagram.packet().sequence())
                                .distinct()
                                .count())
                .isLessThanOrEqualTo(192);
    }

    @Test
    void thousandsOfPacketsLostInABlackoutAreAllFetched() {
        var wire = new Wired().connected();
        wire.down.blackOut(wire.now, wire.now + 30 * SECOND);
        for (int i = 0; i < 5_000; i++) {
            wire.serverSays(400);
        }

        wire.allArriveWithin(34 * SECOND);
    }

    @Test
    void theLargestMessageArrivesWhole() {
        var wire = new Wired().connected();

        wire.serverSays(Connection.MAX_MESSAGE_BYTES);

        wire.allArriveWithin(5 * SECOND);
    }

    @Test
    void aPacketThatTheServerNoLongerHasCostsOnlyItsOwnMessages() {
        var wire = new Wired().connected();
        wire.dropsFromServer = Wired.first(1, PacketFlags.FRAGMENTS);
        wire.serverSays(448);
        wire.serverSays(448);
        wire.until(() -> wire.client.counters().requestsSent() == 1, SECOND);
        wire.dropsFromServer = datagram -> datagram.packet().has(PacketFlags.RESENT);
        var lost = wire.fromClient.getLast().packet().header(RequestRetransmit.class).sequences();

        wire.toClient(new PacketBuilder().add(new RejectRetransmit(lost)).plain());

        wire.sentByServer.removeFirst();
        wire.allArriveWithin(2 * SECOND);
        assertThat(wire.client.counters().packetsLost()).isOne();
    }

    @Test
    void noMoreThanEightyPacketsAreAskedForAtOnce() {
        var wire = new Wired().connected();
        wire.dropsFromServer = Wired.first(200, PacketFlags.FRAGMENTS);
        for (int i = 0; i < 201; i++) {
            wire.serverSays(448);
        }

        wire.allArriveWithin(10 * SECOND);

        assertThat(
                        wire.fromClient.stream()
                                .map(Wired.Datagram::packet)
                                .filter(packet -> packet.has(PacketFlags.REQUEST_RETRANSMIT))
                                .map(packet ->
                                        packet.header(RequestRetransmit.class).sequences().size()))
                .contains(80)
                .allMatch(size -> size <= 80);
    }

    @Test
    void aRejectionOfWhatArrivedAfterAllCostsNothing() {
        var wire = new Wired().connected();
        wire.run(5 * SECOND);

        wire.toServer(
                new PacketBuilder()
                        .sender(Wired.CLIENT_ID, 0, 1)
                        .add(new RequestRetransmit(List.of(2)))
                        .plain());
        chat(wire, 5);

        wire.allArriveWithin(SECOND);
        assertThat(wire.fromServer)
                .anyMatch(datagram -> datagram.packet().has(PacketFlags.REJECT_RETRANSMIT));
        assertThat(wire.client.counters().packetsLost()).isZero();
    }

    @Test
    void bothEndsGiveUpAfterAMinutesSilence() {
        var wire = new Wired().connected();
        wire.dropsFromClient = _ -> true;
        wire.dropsFromServer = _ -> true;

        wire.run(58 * SECOND);
        assertThat(wire.isConnected()).isTrue();
        wire.run(2 * SECOND);

        assertThat(wire.atClient.closes).containsExactly(CloseCause.TIMED_OUT);
        assertThat(wire.atServer.closes).containsExactly(CloseCause.TIMED_OUT);
    }

    @Test
    void disconnectingSendsWhatIsQueuedFirst() {
        var wire = new Wired().connected();
        wire.clientSays(40);

        wire.client.disconnect(wire.now);

        wire.allArriveWithin(SECOND);
        assertThat(wire.atClient.closes).containsExactly(CloseCause.CLOSED_HERE);
        assertThat(wire.atServer.closes).containsExactly(CloseCause.CLOSED_BY_PEER);
    }

    @Test
    void aServerThatLeavesIsNoticedAtOnce() {
        var wire = new Wired().connected();

        wire.server.disconnect(wire.now);
        wire.run(10 * MILLISECOND);

        assertThat(wire.atClient.closes).containsExactly(CloseCause.CLOSED_BY_PEER);
    }

    private static Wired lossy(double loss, int seed, Numbering numbering) {
        return new Wired(
                        LinkConditions.lossy(loss).withDelayNanos(20 * MILLISECOND),
                        seed,
                        numbering)
                .connected();
    }

    private static void talkThroughABlackout(Wired wire) {
        wire.up.blackOut(wire.now + 2 * SECOND, wire.now + 32 * SECOND);
        wire.down.blackOut(wire.now + 2 * SECOND, wire.now + 32 * SECOND);
        chat(wire, 35);
        wire.allArriveWithin(20 * SECOND);
    }

    private static void chat(Wired wire, int seconds) {
        for (int i = 0; i < seconds; i++) {
            talk(wire, 2);
            wire.run(SECOND);
        }
    }

    /** Mostly small messages, and one in ten of up to four fragments. */
    private static void talk(Wired wire, int count) {
        for (int i = 0; i < count; i++) {
            int limit = wire.random.nextInt(10) == 0 ? 1_700 : 100;
            wire.clientSays(4 + wire.random.nextInt(limit));
            wire.serverSays(4 + wire.random.nextInt(limit));
        }
    }
}
