package org.ispar.protocol.packet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PacketTest {
    private static final SocketAddressField WORLD = SocketAddressField.ipv4(0xC0000207, 9002);
    private static final List<OptionalHeader> EVERY_HEADER =
            List.of(
                    new OptionalHeader.ServerSwitch(1, 2),
                    new OptionalHeader.LogonServer(WORLD),
                    new OptionalHeader.Reserved(),
                    new OptionalHeader.Referral(3, WORLD, 4, 5, 6),
                    new OptionalHeader.RequestRetransmit(List.of(7, 8)),
                    new OptionalHeader.RejectRetransmit(List.of(9)),
                    new OptionalHeader.Ack(10),
                    new OptionalHeader.Disconnect(),
                    new OptionalHeader.WorldLogin(11),
                    new ConnectRequest(12, 13, 14, 15, 16, 0),
                    new OptionalHeader.ConnectResponse(17),
                    new OptionalHeader.NetError(18, 19),
                    new OptionalHeader.NetErrorDisconnect(20, 21),
                    new OptionalHeader.Command(22, 23),
                    new OptionalHeader.TimeSync(24),
                    new OptionalHeader.EchoRequest(25),
                    new OptionalHeader.EchoResponse(26, 27),
                    new OptionalHeader.Flow(28, 29));

    @ParameterizedTest
    @MethodSource("org.ispar.fixtures.RecordedSession#all")
    void everyRecordedPacketWritesBackTheSameWithAKeyFromTheSeeds(RecordedSession session) {
        Map<Integer, Integer> serverKeys = Map.of();
        Map<Integer, Integer> clientKeys = Map.of();
        for (var datagram : session.datagrams()) {
            var packet = Packet.parse(datagram.bytes());
            var offer = packet.header(ConnectRequest.class);
            if (offer != null) {
                serverKeys = keysBySequence(offer.serverSeed());
                clientKeys = keysBySequence(offer.clientSeed());
            }
            // A refusal of the version comes without seeds, so its key can only be taken from it.
            var keys = datagram.fromServer() ? serverKeys : clientKeys;
            int key = keys.getOrDefault(packet.sequence(), 0);
            var builder = PacketBuilder.from(packet);
            var written =
                    packet.has(PacketFlags.KEYED)
                            ? builder.keyed(keys.isEmpty() ? packet.key() : key)
                            : builder.plain();
            assertThat(written).as("%s", packet).isEqualTo(datagram.bytes());
        }
    }

    @Test
    void aResendWithANewTimeKeepsItsKey() {
        var resent =
                Packet.parse(
                        Packet.resent(
                                new PacketBuilder().sender(1, 5, 1).add(fragment(9)).keyed(77),
                                40_000));

        assertThat(resent).returns(40_000, Packet::time).returns(77, Packet::key);
    }

    @Test
    void optionalHeadersComeBackInTheOrderOfTheirFlags() {
        var packet = Packet.parse(withEverything());

        assertThat(packet.headers()).isEqualTo(EVERY_HEADER);
        assertThat(packet.fragments()).extracting(Fragment::length).containsExactly(5, 7);
        assertThat(packet.isValidPlain()).isTrue();
    }

    @Test
    void aReferralsAddressIsInNetworkOrder() {
        var datagram =
                new PacketBuilder().add(new OptionalHeader.Referral(1, WORLD, 0x18, 0, 0)).plain();

        assertThat(HexFormat.of().formatHex(datagram, 28, 36))
                .isEqualTo("0200" + "232a" + "c0000207");
        assertThat(datagram).hasSize(20 + 32);
    }

    @Test
    void aResendKeepsItsKey() {
        var resent = Packet.parse(Packet.resent(new PacketBuilder().add(fragment(9)).keyed(77)));

        assertThat(resent.has(PacketFlags.RESENT)).isTrue();
        assertThat(resent.key()).isEqualTo(77);
    }

    @Test
    void aClippedPacketGivesOnlyItsWholeFragments() {
        var whole = withEverything();
        int firstFragmentEnd = whole.length - fragment(7).size();
        for (int length = Packet.HEADER_BYTES; length < whole.length; length++) {
            var clipped = Arrays.copyOf(whole, length);

            assertThat(Packet.parse(clipped)).isNull();
            assertThat(Packet.parseClipped(clipped, 0, length).fragments())
                    .hasSize(length < firstFragmentEnd ? 0 : 1);
        }
    }

    @Test
    void paddingAfterAPacketIsNotPartOfIt() {
        var whole = withEverything();

        assertThat(Packet.parse(Arrays.copyOf(whole, whole.length + 4)).isValidPlain()).isTrue();
    }

    @Test
    void anImpossibleFragmentVoidsItsPacket() {
        assertThat(Packet.parse(new PacketBuilder().add(fragment(449)).plain())).isNull();
        assertThat(
                        Packet.parse(
                                new PacketBuilder()
                                        .add(new Fragment(1, 0, 2, 2, 0, new byte[4], 0, 4))
                                        .plain()))
                .isNull();
    }

    @Test
    void noiseIsNotTakenForAPacket() {
        var random = new Random(1);
        assertThat(Packet.parse(new byte[64])).isNull();
        for (int i = 0; i < 20_000; i++) {
            var noise = new byte[random.nextInt(200)];
            random.nextBytes(noise);
            assertThat(Packet.parse(noise)).isNull();
        }
    }

    @Test
    void aDamagedPacketIsEitherRefusedOrSafeToReadAndWriteBack() {
        var random = new Random(2);
        var originals =
                List.of(withEverything(), LoginRequest.of("aldric", "secret", 0).toDatagram());
        for (int i = 0; i < 30_000; i++) {
            var original = originals.get(i % 2);
            var bytes =
                    Arrays.copyOf(
                            original,
                            random.nextBoolean()
                                    ? original.length
                                    : 1 + random.nextInt(original.length));
            for (int flips = random.nextInt(4); flips > 0; flips--) {
                bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            }
            LoginRequest.withoutPassword(bytes);
            var packet = Packet.parseClipped(bytes, 0, bytes.length);
            if (packet != null) {
                var rebuilt = PacketBuilder.from(packet.copy()).keyed(packet.key());
                assertThat(packet.isClipped() || rebuilt.length == packet.length()).isTrue();
            }
        }
    }

    /** In these sessions every numbered packet is keyed, so the two counts keep step. */
    private static Map<Integer, Integer> keysBySequence(int seed) {
        var isaac = new Isaac(seed);
        var keys = new HashMap<Integer, Integer>();
        for (int sequence = 2; sequence < 5000; sequence++) {
            keys.put(sequence, isaac.next());
        }
        return keys;
    }

    private static byte[] withEverything() {
        var builder = new PacketBuilder().add(fragment(5)).add(fragment(7));
        EVERY_HEADER.reversed().forEach(builder::add);
        return builder.plain();
    }

    private static Fragment fragment(int length) {
        return new Fragment(length, 0, 1, 0, 9, new byte[length], 0, length);
    }
}
