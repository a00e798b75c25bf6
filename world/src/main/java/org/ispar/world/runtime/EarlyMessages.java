package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.motion.WorldTime;
import org.jspecify.annotations.Nullable;

/** Messages that came before the create of the object, or the instance, that they are about. */
final class EarlyMessages {
    static final int WAIT_SECONDS = 25;

    /** A runner is reported a few times a second. Past either bound, the oldest is dropped. */
    static final int MAX_FOR_ONE = 128;

    static final int MAX_IN_ALL = 2048;

    private record Waiting(long serial, long expiryNanos, ObjectGuid guid, ServerMessage message) {}

    private static final Comparator<Waiting> BY_ARRIVAL = Comparator.comparingLong(Waiting::serial);

    private final EntityHost host;
    private final TreeSet<Waiting> all = new TreeSet<>(BY_ARRIVAL);
    private final Map<ObjectGuid, List<Waiting>> byGuid = new HashMap<>();
    private @Nullable Waiting replaying;
    private long arrivals;

    EarlyMessages(EntityHost host) {
        this.host = host;
    }

    /** Keeps a message for a guid. One that has waited before keeps its turn and its expiry. */
    @SuppressWarnings("ReferenceEquality") // An equal message that arrives anew has not waited.
    void hold(ObjectGuid guid, ServerMessage message, long nowNanos) {
        var before = replaying;
        add(
                before != null && before.message() == message
                        ? new Waiting(before.serial(), before.expiryNanos(), guid, message)
                        : new Waiting(
                                arrivals++,
                                WorldTime.after(nowNanos, WAIT_SECONDS),
                                guid,
                                message));
    }

    /** Hands over, in order of arrival, what waited for a guid. Some of it may be held again. */
    void replay(ObjectGuid guid, Consumer<ServerMessage> handler) {
        var outer = replaying;
        try {
            for (var waiting : take(guid)) {
                replaying = waiting;
                handler.accept(waiting.message());
            }
        } finally {
            replaying = outer;
        }
    }

    void discard(ObjectGuid guid) {
        take(guid)
                .forEach(waiting ->
                        host.recordIgnored(
                                guid, waiting.message(), IgnoreReason.UNKNOWN_OBJECT.why()));
    }

    void expire(long nowNanos) {
        while (!all.isEmpty() && all.first().expiryNanos() <= nowNanos) {
            drop(all.first(), IgnoreReason.NEVER_CREATED);
        }
    }

    long deadlineNanos() {
        return all.isEmpty() ? WorldTime.NEVER : all.first().expiryNanos();
    }

    int size() {
        return all.size();
    }

    void clear() {
        all.clear();
        byGuid.clear();
    }

    private void add(Waiting waiting) {
        var queue = byGuid.computeIfAbsent(waiting.guid(), _ -> new ArrayList<>());
        queue.add(waiting);
        all.add(waiting);
        if (queue.size() > MAX_FOR_ONE) {
            drop(queue.getFirst(), IgnoreReason.CROWDED_OUT);
        } else if (all.size() > MAX_IN_ALL) {
            drop(all.first(), IgnoreReason.CROWDED_OUT);
        }
    }

    private List<Waiting> take(ObjectGuid guid) {
        var queue = byGuid.remove(guid);
        if (queue == null) {
            return List.of();
        }
        queue.forEach(all::remove);
        queue.sort(BY_ARRIVAL);
        return queue;
    }

    private void drop(Waiting waiting, IgnoreReason refusal) {
        all.remove(waiting);
        var queue = Objects.requireNonNull(byGuid.get(waiting.guid()));
        queue.removeIf(other -> other.serial() == waiting.serial());
        if (queue.isEmpty()) {
            byGuid.remove(waiting.guid());
        }
        host.recordIgnored(waiting.guid(), waiting.message(), refusal.why());
    }
}
