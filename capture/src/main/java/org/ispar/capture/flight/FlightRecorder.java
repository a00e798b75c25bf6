package org.ispar.capture.flight;

import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.ispar.capture.network.Direction;
import org.ispar.world.model.World;

/**
 * Keeps a session's latest messages, so that they can be saved after something went wrong. They are
 * kept in segments, each of which starts from a baseline of the world; when one is full another
 * begins, and the one before the last is dropped.
 *
 * <p>The world's thread feeds it. Any thread may take a {@link FlightLog}.
 */
public final class FlightRecorder {
    /**
     * Of deflated messages. At least this much of the past is kept, and about twice as much at
     * most.
     */
    static final int SEGMENT_BYTES = 14 << 10;

    /**
     * A baseline costs time for each object, so in a crowd the segments grow to keep that cost per
     * message the same.
     */
    private static final int SEGMENT_BYTES_PER_OBJECT = 64;

    private final World world;
    private final Executor background;
    private final Deque<FlightSegment> segments = new ArrayDeque<>(2);

    /** Baselines are packed by the executor. */
    public FlightRecorder(World world, Executor background) {
        this.world = world;
        this.background = background;
    }

    /** A connection begins, with an empty world. */
    public synchronized void opened(InetSocketAddress client, InetSocketAddress server) {
        begin(new FlightSegment(client, server, null, new CompressedMessages(), null));
    }

    /**
     * Call this before the message is applied, so that one that makes the world fail is kept too.
     */
    public synchronized void received(byte[] bytes, int offset, int length, int queue, long nanos) {
        segments.getLast()
                .messages()
                .add(Direction.FROM_SERVER, queue, nanos, bytes, offset, length);
    }

    public synchronized void sent(byte[] message, int queue, long nanos) {

        segments.getLast()
                .messages()
                .add(Direction.FROM_CLIENT, queue, nanos, message, 0, message.length);
    }

    /** The world has applied every message so far, so it can serve as a baseline. */
    public synchronized void turnEnded(long nanos) {
        var last = segments.peekLast();
        if (last == null || last.closedNanos() != null || last.weight() < SEGMENT_BYTES) {
            return;
        }
        if (last.weight() >= world.snapshot().index().rows().size() * SEGMENT_BYTES_PER_OBJECT) {
            var baseline = new Baseline(world.retelling(nanos));
            last.messages().seal();
            begin(
                    new FlightSegment(
                            last.client(),
                            last.server(),
                            baseline,
                            new CompressedMessages(),
                            null));
            background.execute(baseline::pack);
        }
    }

    /** The connection has ended. One that carried no message leaves no trace. */
    public synchronized void closed(long nanos) {
        var last = segments.removeLast();
        last.messages().seal();
        if (last.baseline() != null || last.messages().packedBytes() > 0) {
            segments.add(last.closedAt(nanos));
        }
    }

    /** What is kept now. */
    public synchronized FlightLog take(long nowNanos) {
        return new FlightLog(segments.stream().map(FlightSegment::copy).toList(), nowNanos);
    }

    private void begin(FlightSegment segment) {
        int weight = segments.stream().mapToInt(FlightSegment::weight).sum();
        while (!segments.isEmpty() && weight - segments.getFirst().weight() >= SEGMENT_BYTES) {
            weight -= segments.removeFirst().weight();
        }
        segments.add(segment);
    }
}
