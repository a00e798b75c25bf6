package org.ispar.capture.flight;

import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.ispar.capture.network.Direction;
import org.ispar.world.model.World;

/**
 * Keeps a session's latest messages, so that they can be saved after something went wrong. They are
 * kept in reels, each of which starts from a baseline of the world; when one is full another
 * begins, and the one before the last is dropped.
 *
 * <p>The world's thread feeds it. Any thread may take a {@link FlightLog}.
 */
public final class FlightRecorder {
    /**
     * Of deflated messages. At least this much of the past is kept, and about twice as much at
     * most.
     */
    static final int REEL_BYTES = 14 << 10;

    /**
     * A baseline costs time for each object, so in a crowd the reels grow to keep that cost per
     * message the same.
     */
    private static final int REEL_BYTES_AN_OBJECT = 64;

    private final World world;
    private final Executor background;
    private final Deque<FlightSegment> reels = new ArrayDeque<>(2);

    /** Baselines are packed by the executor. */
    public FlightRecorder(World world, Executor background) {
        this.world = world;
        this.background = background;
    }

    /** A connection begins, with an empty world. */
    public synchronized void opened(InetSocketAddress client, InetSocketAddress server) {
        begin(new FlightSegment(client, server, null, new CompressedMessages(), null));
    }

    /** Before the world hears it, so that a message that does harm is kept too. */
    public synchronized void received(byte[] bytes, int offset, int length, int queue, long nanos) {
        reels.getLast().tape().add(Direction.FROM_SERVER, queue, nanos, bytes, offset, length);
    }

    public synchronized void sent(byte[] message, int queue, long nanos) {

        reels.getLast().tape().add(Direction.FROM_CLIENT, queue, nanos, message, 0, message.length);
    }

    /** The world has heard every message so far, so it can serve as a baseline. */
    public synchronized void turnEnded(long nanos) {
        var last = reels.peekLast();
        if (last == null || last.closedNanos() != null || last.weight() < REEL_BYTES) {
            return;
        }
        if (last.weight() >= world.snapshot().index().rows().size() * REEL_BYTES_AN_OBJECT) {
            var baseline = new Baseline(world.retelling(nanos));
            last.tape().seal();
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
        var last = reels.removeLast();
        last.tape().seal();
        if (last.baseline() != null || last.tape().packedBytes() > 0) {
            reels.add(last.closedAt(nanos));
        }
    }

    /** What is kept now. */
    public synchronized FlightLog take(long nowNanos) {
        return new FlightLog(reels.stream().map(FlightSegment::copy).toList(), nowNanos);
    }

    private void begin(FlightSegment reel) {
        int weight = reels.stream().mapToInt(FlightSegment::weight).sum();
        while (!reels.isEmpty() && weight - reels.getFirst().weight() >= REEL_BYTES) {
            weight -= reels.removeFirst().weight();
        }
        reels.add(reel);
    }
}
