package org.ispar.capture.flight;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.ispar.capture.network.Direction;
import org.ispar.world.model.World;

/**
 * Keeps a session's latest messages, so that they can be saved after something went wrong. They are
 * kept in segments, each of which starts from a baseline of the world; when one is full another
 * begins, and those that are no longer needed are dropped.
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

    /**
     * Of deflated messages, for a recorder that was asked to {@link #reachBack}. Past it, it
     * reaches less far.
     */
    private static final int MAX_BYTES = 8 << 20;

    /**
     * A recorder that reaches back has about this many segments. Each costs a baseline, and is how
     * much more than it needs it may keep.
     */
    private static final int SEGMENTS_IN_REACH = 5;

    private final World world;
    private final Executor background;
    private final Deque<FlightSegment> segments = new ArrayDeque<>(2);

    private long reachNanos;
    private boolean isOff;

    /** Baselines are packed by the executor. */
    public FlightRecorder(World world, Executor background) {
        this.world = world;
        this.background = background;
    }

    /**
     * From now on it keeps at least this much of the past, as long as that is under 8 MiB deflated.
     */
    public synchronized void reachBack(Duration reach) {
        reachNanos = reach.toNanos();
    }

    /** Before the first connection. It then keeps nothing. */
    public synchronized void switchOff() {
        isOff = true;
    }

    /** A connection begins, with an empty world. */
    public synchronized void opened(
            InetSocketAddress client, InetSocketAddress server, long nanos) {
        if (!isOff) {
            begin(new FlightSegment(client, server, null, new CompressedMessages(), nanos, null));
        }
    }

    /**
     * Call this before the message is applied, so that one that makes the world fail is kept too.
     */
    public synchronized void received(byte[] bytes, int offset, int length, int queue, long nanos) {
        if (!isOff) {
            segments.getLast()
                    .messages()
                    .add(Direction.FROM_SERVER, queue, nanos, bytes, offset, length);
        }
    }

    public synchronized void sent(byte[] message, int queue, long nanos) {
        if (!isOff) {
            segments.getLast()
                    .messages()
                    .add(Direction.FROM_CLIENT, queue, nanos, message, 0, message.length);
        }
    }

    /** The world has applied every message so far, so it can serve as a baseline. */
    public synchronized void turnEnded(long nanos) {
        var last = isOff ? null : segments.peekLast();
        if (last == null || last.closedNanos() != null) {
            return;
        }

        boolean isYoung =
                nanos - last.startNanos() < reachNanos / SEGMENTS_IN_REACH
                        && last.weight() < MAX_BYTES / SEGMENTS_IN_REACH;
        if (isYoung || last.weight() < SEGMENT_BYTES) {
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
                            nanos,
                            null));
            background.execute(baseline::pack);
        }
    }

    /** The connection has ended. One that carried no message leaves no trace. */
    public synchronized void closed(long nanos) {
        if (isOff) {
            return;
        }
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
        segments.add(segment);
        while (segments.size() > 1 && isSpare(weight - segments.getFirst().weight())) {
            weight -= segments.removeFirst().weight();
        }
    }

    /** Whether the oldest segment may go, given what the others weigh. */
    private boolean isSpare(int othersWeight) {
        boolean othersReach =
                segments.getLast().startNanos()
                                - segments.stream().skip(1).findFirst().orElseThrow().startNanos()
                        >= reachNanos;
        return othersWeight >= (othersReach ? SEGMENT_BYTES : MAX_BYTES);
    }
}
