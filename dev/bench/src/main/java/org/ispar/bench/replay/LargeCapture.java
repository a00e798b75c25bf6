package org.ispar.bench.replay;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CapturedFrame;
import org.ispar.capture.network.UdpAddress;
import org.ispar.capture.network.UdpDatagram;
import org.ispar.capture.recording.RecordingBlocks;

/**
 * Makes a capture of any size from recordings of whole sessions. Each is played in turn, again and
 * again, from a new client address each time; one starts every two seconds, so about twenty
 * overlap.
 */
public final class LargeCapture {
    private static final long START_NANOS = TimeUnit.SECONDS.toNanos(1_700_000_000L);
    private static final long APART_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** 10.0.0.0, in its mapped form. */
    private static final long FIRST_CLIENT = 0xFFFF_0A00_0000L;

    @SuppressWarnings("ArrayRecordComponent") // Nobody compares them.
    private record Datagram(long nanos, boolean fromClient, UdpAddress server, byte[] bytes) {}

    private record Playing(int number, List<Datagram> datagrams, int next) {
        long nanos() {
            return START_NANOS + number * APART_NANOS + datagrams.get(next).nanos();
        }
    }

    private final List<List<Datagram>> sessions = new ArrayList<>();

    /** Each file holds one session, which starts with the client's login. */
    public LargeCapture(List<Path> recordings) throws IOException {
        for (var recording : recordings) {
            sessions.add(read(recording));
        }
    }

    /** Takes the new file, its size in megabytes, and the recordings. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 3) {
            throw new IllegalArgumentException(
                    "usage: LargeCapture OUT.pcapng MEGABYTES SESSION.pcap...");
        }
        var capture = new LargeCapture(Arrays.stream(arguments).skip(2).map(Path::of).toList());
        try (var out =
                new BufferedOutputStream(
                        Files.newOutputStream(
                                Path.of(arguments[0]), StandardOpenOption.CREATE_NEW))) {
            System.out.println(
                    capture.write(out, Long.parseLong(arguments[1]) * 1_000_000) + " sessions");
        }
    }

    /**
     * Writes whole sessions until there are at least so many bytes, and tells how many. Session n
     * is recording n modulo their count.
     */
    public int write(OutputStream out, long leastBytes) throws IOException {
        out.write(RecordingBlocks.header());
        var playing = new PriorityQueue<>(Comparator.comparingLong(Playing::nanos));
        playing.add(start(0));
        int started = 1;
        long written = 0;
        for (var now = playing.poll(); now != null; now = playing.poll()) {
            var block = block(now);
            out.write(block);
            written += block.length;
            if (now.next() == 0 && written < leastBytes) {
                playing.add(start(started++));
            }
            if (now.next() + 1 < now.datagrams().size()) {
                playing.add(new Playing(now.number(), now.datagrams(), now.next() + 1));
            }
        }
        return started;
    }

    private Playing start(int number) {
        return new Playing(number, sessions.get(number % sessions.size()), 0);
    }

    private static byte[] block(Playing now) {
        var datagram = now.datagrams().get(now.next());
        var client = new UdpAddress(0, FIRST_CLIENT + now.number() + 1, 50_000);
        return RecordingBlocks.packet(
                now.nanos(),
                datagram.fromClient() ? client : datagram.server(),
                datagram.fromClient() ? datagram.server() : client,
                datagram.bytes(),
                0,
                datagram.bytes().length);
    }

    private static List<Datagram> read(Path recording) throws IOException {
        var datagrams = new ArrayList<Datagram>();
        try (var file = new CaptureFile(Files.newInputStream(recording))) {
            var capture = file.find(null);
            var frame = new CapturedFrame();
            var udp = new UdpDatagram(capture.warnings());
            UdpAddress client = null;
            long first = 0;
            while (capture.frames().next(frame) && udp.find(frame)) {
                if (client == null) {
                    client = udp.flow().source();
                    first = frame.epochNanos();
                }
                boolean fromClient = udp.flow().source().equals(client);
                datagrams.add(
                        new Datagram(
                                frame.epochNanos() - first,
                                fromClient,
                                fromClient ? udp.flow().destination() : udp.flow().source(),
                                Arrays.copyOfRange(
                                        udp.bytes(), udp.offset(), udp.offset() + udp.length())));
            }
        }
        return datagrams;
    }
}
