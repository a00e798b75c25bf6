package org.ispar.client.action;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.player.Pong;
import org.jspecify.annotations.Nullable;

/**
 * A session's requests that the server may still answer, cancelled and timed-out ones too. Nothing
 * on the wire says whose an answer is, but a server handles messages in order. So an answer goes to
 * the oldest request that can own it, and a new request waits while an abandoned one could take its
 * answer.
 */
final class Ledger {
    private final TaskHost host;
    private final Pings pings;
    private final List<OpenRequest> open = new ArrayList<>();
    private final List<Predicate<Remark>> unasked = new ArrayList<>();

    Ledger(TaskHost host) {
        this.host = host;
        this.pings = new Pings(host, () -> List.copyOf(open).forEach(OpenRequest::checkPing));
    }

    Pings pings() {
        return pings;
    }

    void addUnasked(Predicate<Remark> remarks) {
        unasked.add(remarks);
    }

    OpenRequest send(Request request, Lane lane) {
        var entry = new OpenRequest(request, lane, host, pings, this::closed);
        open.add(entry);
        entry.send();
        return entry;
    }

    /** Completes when no abandoned request of the lane can still change the world. */
    CompletableFuture<?> whenClear(Lane lane) {
        return whenCleared(entry -> lane != Lane.FREE && entry.lane == lane);
    }

    /** The same, and no abandoned request of any lane can take this one's answer. */
    CompletableFuture<?> whenClear(Lane lane, Request next) {
        return next.isListening()
                ? CompletableFuture.completedFuture(true)
                : whenCleared(entry ->
                        (lane != Lane.FREE && entry.lane == lane)
                                || entry.request.ownsSameTypeAs(next));
    }

    void hear(Object message) {
        if (message instanceof Pong) {
            pings.pong();
        } else if (message instanceof LoggedOff) {
            forget(entry -> entry.lane != Lane.ACCOUNT);
        } else if (!open.isEmpty()) {
            deliver(message);
        }
    }

    void disconnected() {
        forget(_ -> true);
    }

    private void deliver(Object message) {
        var toReview = new ArrayList<OpenRequest>(1);
        var remark = Remark.in(message);
        var owner = remark == null ? claimant(message) : ownerOf(remark);
        for (var entry : open) {
            boolean hasGrown = entry.equals(owner);
            if (remark == null) {
                hasGrown = hasGrown || entry.watch(message);
            } else if (hasGrown) {
                entry.answer.own(remark);
            } else if (owner == null) {
                entry.answer.overhear(remark);
                hasGrown = true;
            }
            if (hasGrown || entry.request.watchesWorld) {
                toReview.add(entry);
            }
        }
        // Only now, since a request that ends starts the next, which this message is not for.
        toReview.forEach(OpenRequest::review);
    }

    private @Nullable OpenRequest claimant(Object message) {
        for (var entry : open) {
            if (entry.claim(message)) {
                return entry;
            }
        }
        return null;
    }

    /**
     * One that knows the remark comes first. An unknown complaint counts only if one can own it.
     */
    private @Nullable OpenRequest ownerOf(Remark remark) {
        for (var entry : open) {
            if (entry.request.ownRemarks.test(remark)) {
                return entry;
            }
        }
        if (!remark.isComplaint() || unasked.stream().anyMatch(known -> known.test(remark))) {
            return null;
        }
        var takers = open.stream().filter(entry -> entry.request.takesAnyComplaint).toList();
        return takers.size() == 1 ? takers.getFirst() : null;
    }

    private void closed(OpenRequest entry) {
        open.remove(entry);
        entry.request
                .followUp
                .apply(entry.answer)
                .ifPresent(second -> send(second, Lane.FREE).abandon());
    }

    private CompletableFuture<?> whenCleared(Predicate<OpenRequest> isInTheWay) {
        return CompletableFuture.allOf(
                open.stream()
                        .filter(entry -> entry.isAbandoned() && isInTheWay.test(entry))
                        .map(entry -> entry.cleared)
                        .toArray(CompletableFuture<?>[]::new));
    }

    private void forget(Predicate<OpenRequest> which) {
        pings.forget();
        var forgotten = open.stream().filter(which).toList();
        open.removeAll(forgotten);
        forgotten.forEach(OpenRequest::forget);
    }
}
