package org.ispar.protocol.transport;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * One direction of a bad network. The same seed and the same calls give the same run.
 *
 * @param <T> a datagram, with whatever addresses its user needs
 */
public final class SimulatedLink<T> {
    /** Like a router's queue, a full link drops what comes next. */
    private static final int MAX_IN_FLIGHT = 65_536;

    private record InFlight<T>(T datagram, long dueNanos, long serial) {}

    private final PriorityQueue<InFlight<T>> inFlight =
            new PriorityQueue<>(
                    Comparator.<InFlight<T>>comparingLong(InFlight::dueNanos)
                            .thenComparingLong(InFlight::serial));
    private final SplittableRandom random;

    private LinkConditions conditions;
    private long serial;
    private long blackoutFromNanos;
    private long blackoutUntilNanos;

    public SimulatedLink(LinkConditions conditions, long seed) {
        this.conditions = conditions;
        this.random = new SplittableRandom(seed);
    }

    /** Applies to what is sent from now on. */
    public void setConditions(LinkConditions changed) {
        conditions = changed;
    }

    /** Drops everything that is sent in this span. It replaces any earlier one. */
    public void blackOut(long fromNanos, long untilNanos) {
        blackoutFromNanos = fromNanos;
        blackoutUntilNanos = untilNanos;
    }

    public void send(T datagram, long nowNanos) {
        boolean isBlackedOut = nowNanos >= blackoutFromNanos && nowNanos < blackoutUntilNanos;
        if (isBlackedOut || happens(conditions.loss())) {
            return;
        }
        launch(datagram, nowNanos);
        if (happens(conditions.duplication())) {
            launch(datagram, nowNanos);
        }
    }

    /** Hands over every datagram that has arrived by now. The receiver may send more. */
    public void deliverDue(long nowNanos, Consumer<? super T> receiver) {
        while (!inFlight.isEmpty() && nextDeadlineNanos() <= nowNanos) {
            receiver.accept(inFlight.remove().datagram());
        }
    }

    /** When the next datagram arrives, or {@link Long#MAX_VALUE} if none is on its way. */
    public long nextDeadlineNanos() {
        return inFlight.isEmpty() ? Nanos.NEVER : inFlight.element().dueNanos();
    }

    private void launch(T datagram, long nowNanos) {
        long heldBack =
                happens(conditions.reordering())
                        ? random.nextLong(conditions.holdBackNanos() + 1)
                        : 0;
        if (inFlight.size() < MAX_IN_FLIGHT) {
            inFlight.add(
                    new InFlight<>(
                            datagram, nowNanos + conditions.delayNanos() + heldBack, serial++));
        }
    }

    private boolean happens(double chance) {
        return chance > 0 && random.nextDouble() < chance;
    }
}
