package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.ispar.protocol.transport.Wired.MILLISECOND;
import static org.ispar.protocol.transport.Wired.SECOND;

import java.util.List;
import java.util.function.Consumer;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;
import org.junit.jupiter.api.Test;

class HostileInputTest {
    private final Wired wire = new Wired().connected();

    @Test
    void aDamagedCopyThatComesFirstChangesNothing() {
        wire.dropsFromClient = datagram -> damage(datagram, wire::toServer);
        wire.dropsFromServer = datagram -> damage(datagram, wire::toClient);

        assertUnharmed();
        assertThat(wire.client.counters().badChecksums()).isPositive();
        assertThat(wire.server.counters().badChecksums()).isPositive();
    }

    @Test
    void replayingTheWholeConversationChangesNothing() {
        assertUnharmed();

        List.copyOf(wire.fromClient).forEach(datagram -> wire.toServer(datagram.bytes()));
        List.copyOf(wire.fromServer).forEach(datagram -> wire.toClient(datagram.bytes()));

        assertUnharmed();
    }

    @Test
    void sequenceJumpsChangeNothing() {
        for (int sequence :
                new int[] {10, 300, 16_000, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE, -1}) {
            toBoth(packet(sequence).add(new Ack(sequence)).plain());
            toBoth(packet(sequence).add(new RejectRetransmit(List.of(sequence, 4, 5))).plain());
            toBoth(packet(sequence).add(fragment(1, 1, 0)).keyed(wire.random.nextInt()));
        }

        assertUnharmed();
        assertThat(wire.client.counters().requestsSent() + wire.server.counters().requestsSent())
                .isZero();
    }

    @Test
    void plainPacketsDoNotTakeTheSequencesOfTheClientsNextOnes() {
        for (int sequence = 2; sequence < 200; sequence++) {
            wire.toServer(plainAndNumbered(sequence));
        }
        wire.dropsFromClient = Wired.first(1, PacketFlags.FRAGMENTS);

        wire.clientSays(448);
        wire.clientSays(448);

        wire.allArriveWithin(SECOND);
        assertUnharmed();
    }

    @Test
    void aKeyedPacketIsTakenAfterAPlainOneHasFilledItsGap() {
        var late = loseAPacketAndFillItsGap();

        wire.toClient(late);

        wire.allArriveWithin(0);
        wire.toClient(late);
        assertUnharmed();
    }

    @Test
    void aPlainPacketInThePlaceOfALostOneCostsOnlyThatOnesMessages() {
        loseAPacketAndFillItsGap();

        wire.sentByServer.removeFirst();

        wire.allArriveWithin(2 * SECOND);
        assertUnharmed();
    }

    @Test
    void replaysDoNotHideThatTheServerHasDied() {
        wire.run(5 * SECOND);
        var said = List.copyOf(wire.fromServer);
        assertThat(said).anyMatch(datagram -> datagram.packet().flags() == PacketFlags.ACK);
        wire.dropsFromServer = _ -> true;

        for (int second = 0; second < 61; second++) {
            said.forEach(datagram -> wire.toClient(datagram.bytes()));
            wire.run(SECOND);
        }

        assertThat(wire.atClient.closes).containsExactly(CloseCause.TIMED_OUT);
    }

    @Test
    void theServerTakesALargeMessageButHoldsNoMoreThanAQuarterMebibyte() {
        wire.clientSays(200 << 10);
        wire.allArriveWithin(5 * SECOND);

        wire.clientSays(256 << 10);
        wire.run(5 * SECOND);

        assertThat(wire.atServer.closes).containsExactly(CloseCause.OVERLOADED);
    }

    @Test
    void messagesWithoutAKeyAreNotBelieved() {
        for (int sequence = 2; sequence < 10; sequence++) {
            toBoth(packet(sequence).add(fragment(0, 1, 0)).add(fragment(1, 1, 0)).plain());
        }

        assertUnharmed();
    }

    @Test
    void absurdFragmentsChangeNothingEvenUnderTheRightKey() {
        for (var absurd :
                List.of(
                        fragment(1, 65_535, 9),
                        fragment(1 << 30, 1, 0),
                        fragment(Integer.MIN_VALUE, 1, 0))) {
            wire.toServer(next(wire.fromClient, wire.offer.clientSeed(), absurd));
            wire.toClient(next(wire.fromServer, wire.offer.serverSeed(), absurd));
        }

        assertUnharmed();
    }

    @Test
    void aPeerThatNeverFinishesAMessageIsCutOff() {
        var keys = new Isaac(wire.offer.clientSeed());
        for (int sequence = 2; sequence < 40_000; sequence++) {
            wire.toServer(packet(sequence).add(fragment(sequence, 2, 0)).keyed(keys.next()));
        }

        assertThat(wire.atServer.closes).containsExactly(CloseCause.OVERLOADED);
    }

    @Test
    void aBacklogOfUnsentMessagesIsBounded() {
        var megabyte = new byte[1 << 20];
        for (int i = 0; i < 16; i++) {
            wire.client.send(megabyte, Wired.QUEUE);
        }

        assertThat(wire.atClient.closes).containsExactly(CloseCause.OVERLOADED);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wire.server.send(new byte[Connection.MAX_MESSAGE_BYTES + 1], 0));
    }

    private void assertUnharmed() {
        for (int i = 0; i < 50; i++) {
            wire.clientSays(4 + 20 * i);
            wire.serverSays(4 + 20 * i);
        }
        wire.allArriveWithin(10 * MILLISECOND);
        wire.run(5 * SECOND);
        wire.allArriveWithin(0);
        assertThat(wire.atClient.closes).isEmpty();
        assertThat(wire.atServer.closes).isEmpty();
    }

    /** The client has the second of two messages, and a plain packet for the first. */
    private byte[] loseAPacketAndFillItsGap() {
        wire.fromServer.clear();
        wire.dropsFromServer = Wired.first(1, PacketFlags.FRAGMENTS);
        wire.serverSays(448);
        wire.serverSays(448);
        wire.dropsFromClient = Wired.first(1, PacketFlags.REQUEST_RETRANSMIT);
        wire.until(() -> wire.client.counters().requestsSent() == 1, SECOND);
        var lost = wire.fromServer.getFirst();
        wire.toClient(plainAndNumbered(lost.packet().sequence()));
        return lost.bytes();
    }

    private static byte[] plainAndNumbered(int sequence) {
        return packet(sequence).add(new RejectRetransmit(List.of(0))).plain();
    }

    private void toBoth(byte[] datagram) {
        wire.toClient(datagram);
        wire.toServer(datagram);
    }

    private boolean damage(Wired.Datagram datagram, Consumer<byte[]> receiver) {
        var damaged = datagram.bytes().clone();
        damaged[wire.random.nextInt(damaged.length)] ^= (byte) (1 << wire.random.nextInt(8));
        receiver.accept(damaged);
        return false;
    }

    /** The packet that a sender is due to send next, but with this in it. */
    private static byte[] next(List<Wired.Datagram> sent, int seed, Fragment fragment) {
        var keys = new Isaac(seed);
        int sequence = 2;
        for (var datagram : sent) {
            if (Packet.parse(datagram.bytes()).has(PacketFlags.KEYED)) {
                keys.next();
                sequence++;
            }
        }
        return packet(sequence).add(fragment).keyed(keys.next());
    }

    private static Fragment fragment(int sequence, int count, int index) {
        return new Fragment(sequence, Fragment.USUAL_ID, count, index, 9, new byte[448], 0, 448);
    }

    private static PacketBuilder packet(int sequence) {
        return new PacketBuilder().sequence(sequence).sender(Wired.CLIENT_ID, 0, 1);
    }
}
