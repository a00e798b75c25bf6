package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.protocol.transport.Wired.MILLISECOND;
import static org.ispar.protocol.transport.Wired.SECOND;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectResponse;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The server's end has ACE's habits, so that a client that suits it suits ACE. */
class StrictServerTest {
    private static final ConnectRequest OFFER = new ConnectRequest(0, 11, 7, 12, 13, 0);

    private final int[] keys =
            IntStream.generate(new Isaac(OFFER.clientSeed())::next).limit(300).toArray();
    private final List<Packet> sent = new ArrayList<>();
    private final Heard heard = new Heard();
    private final ServerConnection server =
            new ServerConnection(OFFER, (_, bytes) -> sent.add(Packet.parse(bytes)), heard, 0);

    @BeforeEach
    void connect() {
        server.challenge(0);
        server.admit();
        var response = new PacketBuilder().add(new ConnectResponse(OFFER.cookie())).plain();
        server.receive(ServerPort.SECOND, response, 0, response.length, 0);
        server.flush(0);
        sent.clear();
    }

    @Test
    void itAsksOnlyForAPacketTwoBehindAndOnlyOnceASecond() {
        receive(message(3), 0);
        assertThat(sent).isEmpty();

        receive(message(4), 0);
        receive(message(6), 999 * MILLISECOND);
        receive(message(7), 1001 * MILLISECOND);

        assertThat(sent)
                .extracting(packet -> packet.header(RequestRetransmit.class).sequences())
                .containsExactly(List.of(2), List.of(2, 5));
        assertThat(heard.messages).isEmpty();
    }

    @Test
    void aDuplicateIsABadChecksum() {
        receive(message(2), 0);
        receive(Packet.resent(message(2)), 0);

        assertThat(heard.messages).hasSize(1);
        assertThat(server.counters().badChecksums()).isOne();
    }

    @Test
    void aKeyBeyondTheWindowIsABadChecksum() {
        receive(withFragment(2).keyed(keys[257]), 0);
        assertThat(heard.messages).isEmpty();

        receive(withFragment(2).keyed(keys[256]), 0);
        assertThat(heard.messages).hasSize(1);
    }

    @Test
    void aKeyedRetransmitRequestIsNotServed() {
        receive(packet(2).add(new RequestRetransmit(List.of(2))).keyed(keys[0]), 0);
        assertThat(sent).isEmpty();

        receive(packet(2).add(new RequestRetransmit(List.of(2))).plain(), 0);
        assertThat(sent).singleElement().matches(packet -> packet.has(PacketFlags.RESENT));
    }

    @Test
    void retransmitRequestsDoNotKeepAConnectionAlive() {
        receive(message(2), 0);
        receive(packet(2).add(new RequestRetransmit(List.of(2))).plain(), 59 * SECOND);
        server.flush(60 * SECOND);

        assertThat(heard.closes).containsExactly(CloseCause.TIMED_OUT);
    }

    @Test
    void aLoneAckThatOvertakesItsPacketLosesThatPacketForGood() {
        receive(packet(3).add(new Ack(2)).plain(), 0);
        receive(message(3), 0);
        receive(message(2), 0);
        receive(Packet.resent(message(3)), 0);

        assertThat(heard.messages).hasSize(1);
    }

    @Test
    void aClientsPlainRejectionTakesItsSequenceInEitherOrder() {
        receive(packet(2).add(new RejectRetransmit(List.of(9))).plain(), 0);
        receive(packet(3).add(fragment(1)).keyed(keys[0]), 0);
        assertThat(heard.messages).hasSize(1);

        receive(packet(5).add(fragment(2)).keyed(keys[1]), 0);
        assertThat(heard.messages).hasSize(1);
        receive(packet(4).add(new RejectRetransmit(List.of(9))).plain(), 0);
        assertThat(heard.messages).hasSize(2);
    }

    @Test
    void aPacketWithAnotherClientsIdIsIgnored() {
        receive(withFragment(2).sender(8, 0, 1).keyed(keys[0]), 0);

        assertThat(heard.messages).isEmpty();
    }

    @Test
    void smallMessagesAndTailsArePackedAheadOfLargeOnes() {
        server.send(new byte[100], 10);
        server.send(new byte[500], 10);
        server.send(new byte[100], 10);
        server.flush(0);

        assertThat(sent.getFirst().fragments())
                .extracting(f -> f.sequence() + "." + f.index())
                .containsExactly("0.0", "1.1", "2.0");
    }

    private void receive(byte[] datagram, long nowNanos) {
        server.receive(ServerPort.FIRST, datagram, 0, datagram.length, nowNanos);
    }

    private byte[] message(int sequence) {
        return withFragment(sequence).keyed(keys[sequence - 2]);
    }

    private static PacketBuilder withFragment(int sequence) {
        return packet(sequence).add(fragment(sequence - 1));
    }

    private static Fragment fragment(int message) {
        return Fragment.split(message, 3, new byte[4]).getFirst();
    }

    private static PacketBuilder packet(int sequence) {
        return new PacketBuilder().sequence(sequence).sender(OFFER.clientId(), 0, 1);
    }
}
