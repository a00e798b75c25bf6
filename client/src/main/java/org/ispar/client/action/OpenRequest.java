package org.ispar.client.action;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.loop.Alarm;

/**
 * A request from its sending until the server can say no more about it. Its caller may stop waiting
 * before that; it is then abandoned, and stays open to take its own late answer.
 */
final class OpenRequest {
    /** Most answers come well within this, and cost no ping. */
    private static final Duration PATIENCE = Duration.ofMillis(400);

    /** How far it is on the way to knowing that no answer is coming. */
    private enum Phase {
        SENT,
        /** A ping is out, whose answer will show that the server has handled the request. */
        PINGED,
        /** It has, and may take its {@code serverTime}. */
        HANDLED,
        /** The last ping is out. Whatever comes after its answer is not about this request. */
        FENCED,
        CLOSED
    }

    final Request request;
    final Lane lane;
    final Answer answer;

    /** The caller's end. */
    final CompletableFuture<Answer> outcome = new CompletableFuture<>();

    /** Completes when a new request can no longer be confused with this one. */
    final CompletableFuture<Boolean> cleared = new CompletableFuture<>();

    private final TaskHost host;
    private final Pings pings;
    private final Consumer<OpenRequest> onClose;
    private final Alarm timeout;
    private final Alarm nextPing;
    private Phase phase = Phase.SENT;
    private Answer.Ending atFence = Answer.Ending.SILENT;
    private long ping;
    private boolean isAbandoned;

    OpenRequest(
            Request request, Lane lane, TaskHost host, Pings pings, Consumer<OpenRequest> onClose) {
        this.request = request;
        this.lane = lane;
        this.host = host;
        this.pings = pings;
        this.onClose = onClose;
        this.answer = new Answer(request.what, host);
        this.timeout = host.alarm(this::timeOut);
        this.nextPing = host.alarm(this::advance);
    }

    void send() {
        request.sending.accept(host);
        ping = pings.next();
        timeout.set(after(request.timeout));
        if (request.mayGoUnanswered()) {
            if (request.endsAtFence && request.serverTime.isZero()) {
                advance();
            } else {
                nextPing.set(after(PATIENCE));
            }
        }
    }

    boolean isAbandoned() {
        return isAbandoned;
    }

    /** Takes a message if it is this request's own. */
    boolean claim(Object message) {
        for (var owned : request.owned) {
            if (owned.match().accepts(message)) {
                answer.keep(message);
                Optional.ofNullable(Remark.of(owned.codeOf(message), "")).ifPresent(answer::own);
                if (request.isTimeoutRenewed && !isAbandoned) {
                    timeout.set(after(request.timeout));
                }
                return true;
            }
        }
        return false;
    }

    /** Keeps a message if it is evidence. */
    boolean watch(Object message) {
        for (var match : request.watched) {
            if (match.accepts(message)) {
                answer.keep(message);
                return true;
            }
        }
        return false;
    }

    /** Ends it if the answer is now whole. */
    void review() {
        if (phase == Phase.CLOSED) {
            return;
        }
        boolean isDone = request.isDone.test(answer);
        if (isDone && !request.endsAtFence) {
            close(Answer.Ending.DONE);
        } else if (request.isRefused.test(answer)) {
            // A code is the server's last word. Without one, a reason or a code may still follow.
            if (answer.has(remark -> remark.kind() == Remark.Kind.ERROR)) {
                close(Answer.Ending.REFUSED);
            } else {
                closeAtFence(Answer.Ending.REFUSED);
            }
        } else if (isDone) {
            closeAtFence(Answer.Ending.DONE);
        } else if (!isAbandoned && request.isGivenUp.test(answer)) {
            abandon();
            outcome.complete(answer);
        }
    }

    /** Goes on if the ping that it waits for has been answered. */
    void checkPing() {
        if (!pings.isAnswered(ping)) {
            return;
        }
        if (phase == Phase.FENCED) {
            close(atFence);
        } else if (phase == Phase.PINGED) {
            phase = Phase.HANDLED;
            nextPing.set(after(request.serverTime));
            if (request.kind == Request.Kind.FOR_A_PLAYER) {
                cleared.complete(true);
            }
        }
    }

    /** The caller has stopped waiting. */
    void abandon() {
        if (isAbandoned || phase == Phase.CLOSED) {
            return;
        }
        isAbandoned = true;
        answer.abandon();
        timeout.cancel();
        if (request.withdrawal != null) {
            host.send(request.withdrawal);
        }
        if (request.isListening() && request.owned.isEmpty() && !request.ownsRemarks) {
            close(Answer.Ending.GIVEN_UP);
        } else if (phase == Phase.SENT) {
            ping = pings.next();
            advance();
        }
    }

    /** The character has left, or the connection has ended. Its task is told why by others. */
    void forget() {
        phase = Phase.CLOSED;
        timeout.cancel();
        nextPing.cancel();
        cleared.complete(true);
    }

    private void advance() {
        nextPing.cancel();
        if (phase == Phase.HANDLED) {
            ping = pings.next();
        }
        phase = phase == Phase.SENT && !request.serverTime.isZero() ? Phase.PINGED : Phase.FENCED;
        pings.ensureSent(ping);
        checkPing();
    }

    private void closeAtFence(Answer.Ending ending) {
        boolean isFenced =
                phase == Phase.FENCED
                        && (atFence != Answer.Ending.SILENT || request.serverTime.isZero());
        atFence = ending;
        if (!isFenced) {
            phase = Phase.HANDLED;
            advance();
        }
    }

    private void timeOut() {
        abandon();
        if (atFence == Answer.Ending.REFUSED) {
            answer.end(atFence);
            outcome.complete(answer);
        } else {
            outcome.completeExceptionally(Failures.unanswered(request.what, request.timeout));
        }
    }

    private void close(Answer.Ending ending) {
        answer.end(ending);
        onClose.accept(this);
        forget();
        if (!isAbandoned) {
            outcome.complete(answer);
        }
    }

    private long after(Duration time) {
        return host.nowNanos() + time.toNanos();
    }
}
