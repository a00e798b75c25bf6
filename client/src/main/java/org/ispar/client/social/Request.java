package org.ispar.client.social;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Task;
import org.ispar.client.session.Pings;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * The wait for the answer to something that has been sent. A refusal may be a code, a line of chat
 * like any other, or nothing at all. So when the answer is late, a ping settles it: if the ping is
 * answered first, the request has failed, and the latest line says why.
 */
public final class Request {
    /** Long enough for several resends on a bad link. */
    public static final Duration TIMEOUT = Duration.ofSeconds(15);

    /** Most answers come well within this, and cost no ping. */
    private static final Duration PATIENCE = Duration.ofMillis(400);

    private final Task task;
    private final Pings pings;
    private final String subject;
    private final Set<WeenieError> refusals;
    private @Nullable Remark remark;

    /**
     * @param subject completes the sentence "The server did not answer …"
     * @param refusals codes that can only be about this request
     */
    public Request(Task task, Pings pings, String subject, WeenieError... refusals) {
        this.task = task;
        this.pings = pings;
        this.subject = subject;
        this.refusals = Set.of(refusals);
    }

    /** Waits for an answer that the server gives at once, if at all. */
    public <T> CompletableFuture<T> answer(Task.Answer<T> success) {
        return answer(
                success,
                () -> {
                    throw new ActionException(
                            Reason.REFUSED,
                            "The server refused " + subject + ", and gave no reason.");
                });
    }

    /**
     * As {@link #answer(Task.Answer)}, where it need not be a refusal if the server says nothing.
     */
    public <T> CompletableFuture<T> answer(Task.Answer<T> success, Supplier<T> ifSilent) {
        return task.<Optional<T>>expect(
                        PATIENCE,
                        news -> {
                            var result = resultOf(success, news);
                            return result == null ? null : Optional.of(result);
                        },
                        Optional::empty)
                .thenCompose(result ->
                        result.map(CompletableFuture::completedFuture)
                                .orElseGet(() -> settle(success, ifSilent)));
    }

    /** Waits for a message, and gives the world. */
    public CompletableFuture<WorldSnapshot> heard(Predicate<Object> success) {
        return answer(news -> success.test(news) ? task.world() : null);
    }

    /** Waits for the next message that leaves the world as wanted. */
    public CompletableFuture<WorldSnapshot> until(Predicate<WorldSnapshot> success) {
        return heard(_ -> success.test(task.world()));
    }

    /**
     * Waits for what takes a walk or another player's answer, so that only the codes and some lines
     * of chat can tell of a refusal.
     */
    public CompletableFuture<WorldSnapshot> eventually(
            Duration timeout, Predicate<String> isRefusal, Predicate<WorldSnapshot> success) {
        return task.expect(
                subject,
                timeout,
                news -> {
                    if (success.test(task.world())) {
                        return task.world();
                    }
                    note(news);
                    if (news instanceof SystemChat line && isRefusal.test(line.text())) {
                        throw new ActionException(Reason.REFUSED, line.text().strip());
                    }
                    return null;
                });
    }

    private <T> @Nullable T resultOf(Task.Answer<T> success, Object news) {
        var result = success.to(news);
        if (result == null) {
            note(news);
        }
        return result;
    }

    private <T> CompletableFuture<T> settle(Task.Answer<T> success, Supplier<T> ifSilent) {
        long ping = pings.send();
        return task.expect(
                TIMEOUT.minus(PATIENCE),
                news -> {
                    var result = resultOf(success, news);
                    if (result != null || !pings.isAnswered(ping)) {
                        return result;
                    }
                    if (remark != null) {
                        throw remark.asRefusal();
                    }
                    return ifSilent.get();
                },
                () -> {
                    throw new ActionException(
                            Reason.TIMED_OUT,
                            "The server did not answer %s in %d s.%s"
                                    .formatted(
                                            subject,
                                            TIMEOUT.toSeconds(),
                                            remark == null
                                                    ? ""
                                                    : " It last said: " + remark.text()));
                });
    }

    private void note(Object news) {
        var latest = Remark.in(news);
        if (latest != null) {
            if (latest.error() != null && refusals.contains(latest.error())) {
                throw latest.asRefusal();
            }
            remark = latest;
        }
    }
}
