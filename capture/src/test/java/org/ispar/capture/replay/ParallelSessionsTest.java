package org.ispar.capture.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ispar.capture.file.Capture;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.network.Direction;
import org.ispar.capture.testing.CaptureBytes;
import org.ispar.capture.testing.Datagram;
import org.ispar.fixtures.RecordedSession;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ParallelSessionsTest {
    @AutoClose private final ExecutorService threads = Executors.newFixedThreadPool(4);
    private final List<String> results = new ArrayList<>();

    @Test
    void sessionsThatSpanRoundsComeOutAsTheyDoOnOneThread() throws IOException {
        var names = RecordedSession.all().stream().map(RecordedSession::name).toList();
        var capture =
                overlapping(
                        200,
                        n -> Datagram.of(names.get(n % names.size()), client(n), Datagram.SERVER));
        assertThat(capture.length).isGreaterThan(6 * ParallelSessions.ROUND_BYTES);

        replay(capture, ParallelSessionsTest::describe);

        assertThat(results).hasSize(200).isEqualTo(onOneThread(capture));
    }

    @Test
    void resultsDoNotPileUpWhenSessionsHaveNoMessages() throws IOException {
        int count = 4 * ParallelSessions.MAX_ENDS_IN_ROUND;
        var capture =
                overlapping(
                        count, n -> Datagram.of("login", client(n), Datagram.SERVER).subList(0, 2));
        var sessions = sessions(ParallelSessionsTest::describe);

        new CaptureReplay(open(capture), sessions::listenerFor).advanceTo(Long.MAX_VALUE);

        assertThat(results)
                .hasSizeGreaterThanOrEqualTo(count - 2 * ParallelSessions.MAX_ENDS_IN_ROUND);
        sessions.finish();
        assertThat(results).hasSize(count).isEqualTo(onOneThread(capture));
    }

    @Test
    void aMessageMayBeLargerThanARound() throws IOException {
        var huge = new byte[3 * ParallelSessions.ROUND_BYTES];
        var sessions = sessions(session -> session.decodeProblems().unknown() + " unknown");

        new CaptureReplay(
                        open(CaptureBytes.pcap(Datagram.of("login"))),
                        track -> {
                            var listener = sessions.listenerFor(track);
                            for (int i = 0; i < 3; i++) {
                                listener.onMessage(
                                        Direction.FROM_SERVER, huge, 0, huge.length, 0, 0);
                            }
                            return listener;
                        })
                .advanceTo(Long.MAX_VALUE);
        sessions.finish();

        assertThat(results).containsExactly("3 unknown");
    }

    @Test
    void aFailureOnAnotherThreadReachesTheReader() {
        var failure = new IllegalStateException("can't describe");

        assertThatThrownBy(() ->
                        replay(
                                CaptureBytes.pcap(Datagram.of("login")),
                                _ -> {
                                    throw failure;
                                }))
                .hasCause(failure);
    }

    @Test
    void anInterruptFreesAReaderWhoseThreadsAreGone() throws IOException {
        var sessions =
                new ParallelSessions<>(
                        ParallelSessionsTest::newWorld,
                        _ -> {},
                        ParallelSessionsTest::describe,
                        results::add);
        new CaptureReplay(open(CaptureBytes.pcap(Datagram.of("login"))), sessions::listenerFor)
                .advanceTo(Long.MAX_VALUE);

        Thread.currentThread().interrupt();

        assertThatThrownBy(sessions::finish).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private void replay(byte[] capture, Function<SessionReplay, String> describe)
            throws IOException {
        var sessions = sessions(describe);
        new CaptureReplay(open(capture), sessions::listenerFor).advanceTo(Long.MAX_VALUE);
        sessions.finish();
    }

    private ParallelSessions<String> sessions(Function<SessionReplay, String> describe) {
        return new ParallelSessions<>(
                ParallelSessionsTest::newWorld, threads, describe, results::add);
    }

    private static List<String> onOneThread(byte[] capture) throws IOException {
        var described = new ArrayList<String>();
        var observer =
                new ReplayObserver() {
                    @Override
                    public void onEnd(SessionReplay session) {
                        described.add(describe(session));
                    }
                };
        new CaptureReplay(open(capture), ParallelSessionsTest::newWorld, observer)
                .advanceTo(Long.MAX_VALUE);
        return described;
    }

    private static String describe(SessionReplay session) {
        var world = session.lastWorld();
        return List.of(
                        session.track().index(),
                        session.hasEnded(),
                        session.counts(Direction.FROM_SERVER).byOpcode(),
                        session.counts(Direction.FROM_CLIENT).byOpcode(),
                        session.world().snapshot().time(),
                        world.objects().stream()
                                .map(object ->
                                        List.of(
                                                object,
                                                object.properties(),
                                                world.position(object.guid())))
                                .toList())
                .toString();
    }

    /** One session starts each second. */
    private static byte[] overlapping(int count, Function<Integer, List<Datagram>> session) {
        return CaptureBytes.pcap(
                IntStream.range(0, count)
                        .boxed()
                        .flatMap(n -> Datagram.delayed(session.apply(n), n).stream())
                        .sorted(Comparator.comparingLong(Datagram::nanos))
                        .toList());
    }

    private static InetSocketAddress client(int n) {
        return new InetSocketAddress("192.0.2.20", 20_000 + n);
    }

    private static Capture open(byte[] capture) throws IOException {
        return new CaptureFile(new ByteArrayInputStream(capture)).find(null);
    }

    private static World newWorld() {
        return new World(WorldSetup.forReplay(), 0);
    }
}
