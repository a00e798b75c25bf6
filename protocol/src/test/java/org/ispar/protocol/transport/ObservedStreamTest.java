package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.protocol.transport.Wired.SECOND;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObservedStreamTest {
    private final List<Integer> seen = new ArrayList<>();
    private final ObservedSink sink = (bytes, offset, _, _, _, _) -> seen.add((int) bytes[offset]);

    private ObservedStream stream = new ObservedStream();
    private int packets = 100;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play.pcap",
                "variants/reordered.pcap",
                "variants/lost.pcap",
                "variants/resent.pcap",
                "variants/duplicated.pcap",
                "variants/snaplen.pcap"
            })
    void theRealCaptureGivesItsCountsHoweverItIsDamaged(String name) throws IOException {
        var expected =
                TestData.json(TestData.realCapture("expected.json"))
                        .get("files")
                        .get(name)
                        .at("/sessions/0");
        long incomplete = 0;
        for (var direction : List.of("s2c", "c2s")) {
            var heard = new Heard();
            incomplete += observe(name, direction.equals("s2c"), heard).incompleteMessages();
            assertThat(heard.counts())
                    .isEqualTo(Heard.counts(expected.get("messageCounts").get(direction)));
        }
        assertThat(incomplete).isEqualTo(expected.get("incompleteMessages").asLong());
    }

    @ParameterizedTest
    @ValueSource(strings = {"variants/reordered.pcap", "variants/resent.pcap"})
    void theRealCaptureKeepsItsOrder(String name) throws IOException {
        var original = new Heard();
        var damaged = new Heard();

        observe("play.pcap", true, original);
        observe(name, true, damaged);

        assertThat(damaged.messages.equals(original.messages)).isTrue();
    }

    @Test
    void theFirstMessageSeenNeedNotBeTheLowest() {
        accept(0, whole(12), whole(10), whole(11));
        accept(2 * SECOND, whole(13));

        assertThat(seen).containsExactly(10, 11, 12, 13);
    }

    @Test
    void aGapIsSkippedAfterAWhileAndALateMessageStillComesOnce() {
        accept(0, whole(1), whole(3));
        stream.advanceTo(4 * SECOND, sink);
        assertThat(seen).containsExactly(1);

        accept(5 * SECOND, whole(4), whole(2), whole(2));

        assertThat(seen).containsExactly(1, 3, 4, 2);
    }

    @Test
    void aMessageThatWaitedKeepsItsOwnFrameAndTime() {
        var told = new ArrayList<Long>();
        stream.accept(Packet.parse(new PacketBuilder().add(whole(1)).keyed(1)), 70, 9, sink);

        stream.finish((_, _, _, _, frame, nanos) -> told.addAll(List.of(frame, nanos)));

        assertThat(told).containsExactly(9L, 70L);
    }

    @Test
    void fragmentsJoinOnlyIfSequenceAndIdAgree() {
        accept(0, half(5, 1, 0), half(5, 2, 1));
        assertThat(stream.incompleteMessages()).isEqualTo(2);

        accept(0, half(5, 1, 1), half(5, 2, 0));
        stream.finish(sink);

        assertThat(seen).containsExactly(5, 5);
        assertThat(stream.incompleteMessages()).isZero();
    }

    @Test
    void retailsMessagesWaitForAMissingPacketAndNotForAMissingNumber() {
        for (int packet : new int[] {1, 3, 3, 2, 4, 6}) {
            var fragment =
                    new Fragment(
                            1000 - 7 * packet,
                            0x0301_0000,
                            1,
                            0,
                            9,
                            new byte[] {(byte) packet},
                            0,
                            1);
            stream.accept(
                    Packet.parse(new PacketBuilder().sequence(packet).add(fragment).keyed(1)),
                    0,
                    0,
                    sink);
        }
        assertThat(seen).containsExactly(1, 2, 3, 4);

        stream.advanceTo(5 * SECOND, sink);

        assertThat(seen).containsExactly(1, 2, 3, 4, 6);
    }

    @Test
    void aWildSequenceDoesNotUpsetTheOrderOfTheOthers() {
        accept(0, whole(1), whole(1 << 30));
        accept(10 * SECOND, whole(3), whole(2));

        assertThat(seen).containsExactly(0, 1, 2, 3);
    }

    @Test
    void partialMessagesThatAreDroppedForRoomStillCountAsIncomplete() {
        for (int sequence = 0; sequence < 10_000; sequence++) {
            accept(0, half(sequence, 1, 0));
        }
        accept(0, half(9_999, 1, 1));

        assertThat(stream.incompleteMessages()).isEqualTo(9_999);
    }

    @Test
    void tooMuchBehindAGapIsDeliveredEarly() {
        for (int sequence = 0; sequence < 30_000; sequence++) {
            accept(0, whole(2 * sequence));
        }

        assertThat(seen).hasSizeGreaterThan(5_000);
    }

    @Test
    void aBadChecksumIsCountedAndItsMessagesAreStillDelivered() {
        stream = ObservedStream.fromServer(new ConnectRequest(0, 0, 0, 1, 2, 0));
        var ack = new PacketBuilder().add(new Ack(1)).plain();
        ack[ack.length - 1]++;

        stream.accept(Packet.parse(ack), 0, 0, sink);
        accept(0, whole(0));

        assertThat(stream.badChecksums()).isEqualTo(2);
        assertThat(seen).containsExactly(0);
    }

    private void accept(long nowNanos, Fragment... oneAPacket) {
        for (var fragment : oneAPacket) {
            stream.accept(
                    Packet.parse(new PacketBuilder().sequence(packets++).add(fragment).keyed(1)),
                    nowNanos,
                    0,
                    sink);
        }
    }

    private static Fragment whole(int sequence) {
        return Fragment.split(sequence, 9, new byte[] {(byte) sequence}).getFirst();
    }

    private static Fragment half(int sequence, int id, int index) {
        return new Fragment(sequence, id, 2, index, 9, new byte[] {(byte) sequence}, 0, 1);
    }

    /** These files are all little-endian pcap of plain Ethernet, with the server on port 9000. */
    private static ObservedStream observe(String name, boolean fromServer, Heard heard)
            throws IOException {
        var bytes = Files.readAllBytes(TestData.realCapture(name));
        var file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        var observed = new ObservedStream();
        for (int at = 24; at < bytes.length; at += 16 + file.getInt(at + 8)) {
            long nanos = file.getInt(at) * SECOND + file.getInt(at + 4) * 1_000L;
            int udp = at + 16 + 34;
            if ((Character.reverseBytes(file.getChar(udp)) == 9000) == fromServer) {
                observed.accept(
                        Packet.parseClipped(bytes, udp + 8, file.getInt(at + 8) - 42),
                        nanos,
                        0,
                        heard.observer());
            }
        }
        observed.finish(heard.observer());
        assertThat(observed.badChecksums()).isZero();
        return observed;
    }
}
