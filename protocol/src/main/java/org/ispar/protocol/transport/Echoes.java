package org.ispar.protocol.transport;

import java.util.ArrayDeque;
import org.ispar.protocol.packet.OptionalHeader.EchoRequest;
import org.jspecify.annotations.Nullable;

/** A client's echo requests that have had no answer yet. */
final class Echoes {
    /** More than a send window holds. Past it, the oldest is forgotten. */
    private static final int MAX_OPEN = 256;

    /** One request, and the packet that carried it. */
    record Echo(float seconds, int sequence, long sentNanos) {}

    private final ArrayDeque<Echo> open = new ArrayDeque<>();
    private final long startNanos;
    private float lastSeconds;

    Echoes(long startNanos) {
        this.startNanos = startNanos;
    }

    EchoRequest open(int sequence, long nowNanos) {
        // An answer names its request only by this reading, so no two may be equal.
        lastSeconds =
                Math.max((float) Nanos.toSeconds(nowNanos - startNanos), Math.nextUp(lastSeconds));
        if (open.size() == MAX_OPEN) {
            open.removeFirst();
        }
        open.addLast(new Echo(lastSeconds, sequence, nowNanos));
        return new EchoRequest(lastSeconds);
    }

    /** The request that an answer is for. Those before it will get none. */
    @Nullable Echo answer(float seconds) {
        if (open.stream().noneMatch(echo -> Float.compare(echo.seconds(), seconds) == 0)) {
            return null;
        }
        open.removeIf(echo -> echo.seconds() < seconds);
        return open.removeFirst();
    }
}
