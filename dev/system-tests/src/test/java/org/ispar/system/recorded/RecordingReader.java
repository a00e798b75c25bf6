package org.ispar.system.recorded;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ispar.fixtures.RecordedSession;

/** Reads the datagrams of a recording that Ispar has made. */
final class RecordingReader {
    private static final int PACKET_BLOCK = 6;
    private static final int BLOCK_HEADER = 28;
    private static final int IP_HEADER = 20;
    private static final int UDP_HEADER = 8;

    private RecordingReader() {}

    /** Of a pcapng of raw IP with times in nanoseconds, whose first datagram is the client's. */
    static List<RecordedSession.Datagram> datagrams(byte[] capture) {
        var file = ByteBuffer.wrap(capture).order(ByteOrder.LITTLE_ENDIAN);
        var network = ByteBuffer.wrap(file.array());
        var datagrams = new ArrayList<RecordedSession.Datagram>();
        long start = 0;
        int clientPort = 0;
        for (int block = 0; block < file.limit(); block += file.getInt(block + 4)) {
            if (file.getInt(block) == PACKET_BLOCK) {
                long nanos =
                        (long) file.getInt(block + 12) << 32
                                | Integer.toUnsignedLong(file.getInt(block + 16));
                int udp = block + BLOCK_HEADER + IP_HEADER;
                if (datagrams.isEmpty()) {
                    start = nanos;
                    clientPort = network.getChar(udp);
                }
                var bytes =
                        Arrays.copyOfRange(
                                file.array(), udp + UDP_HEADER, udp + network.getChar(udp + 4));
                datagrams.add(
                        new RecordedSession.Datagram(
                                nanos - start, network.getChar(udp) != clientPort, 0, bytes));
            }
        }
        return datagrams;
    }
}
