package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ispar.core.wire.LittleEndian;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.RecordedSession.Datagram;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ObservedSink;
import org.ispar.protocol.transport.ObservedStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Every message that was recorded leaves no byte unread, writes back the same, and came on the
 * queue that we would pick.
 */
class RecordedMessagesTest {
    private static final int FILE_HEADER = 24;
    private static final int RECORD_HEADER = 16;
    private static final int ETHERNET_AND_IP = 14 + 20;
    private static final int UDP_HEADER = 8;
    private static final int REAL_CLIENT_PORT = 12345;

    @ParameterizedTest
    @MethodSource("org.ispar.fixtures.RecordedSession#all")
    void everyMessageOfASessionWithAceIsExact(RecordedSession session) {
        int counted =
                session.truth()
                        .get("messageCounts")
                        .valueStream()
                        .flatMap(JsonNode::valueStream)
                        .mapToInt(JsonNode::asInt)
                        .sum();

        assertThat(exactMessages(session.datagrams())).hasSize(counted);
    }

    @Test
    void everyMessageOfTheRealCaptureIsExact() throws IOException {
        assertThat(exactMessages(realDatagrams())).hasSize(2088);
    }

    @Test
    void theSameWordIsReadFromBothCodingsThatWereSentToAce() {
        var said =
                exactMessages(new RecordedSession("login").datagrams()).stream()
                        .map(message ->
                                message instanceof ActionMessage(int _, Talk talk)
                                        ? talk.text()
                                        : "");

        assertThat(said.filter(text -> text.contains("café"))).hasSize(2);
    }

    private static List<Message> exactMessages(List<Datagram> datagrams) {
        var messages = new ArrayList<Message>();
        for (var sender : Sender.values()) {
            ObservedSink sink =
                    (bytes, offset, length, queue, _, _) -> {
                        var message =
                                Hex.decodeExactly(
                                        sender, Arrays.copyOfRange(bytes, offset, offset + length));
                        assertThat(MessageType.of(message).queue())
                                .as("queue of %s", MessageType.of(message))
                                .isEqualTo(queue);
                        messages.add(message);
                    };
            var stream = new ObservedStream();
            datagrams.stream()
                    .filter(datagram -> datagram.fromServer() == (sender == Sender.SERVER))
                    .forEach(datagram ->
                            stream.accept(
                                    Packet.parse(datagram.bytes()), datagram.nanos(), 0, sink));
            stream.finish(sink);
        }
        return messages;
    }

    private static List<Datagram> realDatagrams() throws IOException {
        var file = Files.readAllBytes(TestData.realCapture("play.pcap"));
        var network = ByteBuffer.wrap(file);
        var datagrams = new ArrayList<Datagram>();
        for (int at = FILE_HEADER;
                at < file.length;
                at += RECORD_HEADER + LittleEndian.getInt(file, at + 8)) {
            int udp = at + RECORD_HEADER + ETHERNET_AND_IP;
            var bytes = Arrays.copyOfRange(file, udp + UDP_HEADER, udp + network.getChar(udp + 4));
            datagrams.add(new Datagram(0, network.getChar(udp) != REAL_CLIENT_PORT, 0, bytes));
        }
        return datagrams;
    }
}
