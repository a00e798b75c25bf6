package org.ispar.client.action;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.core.terms.WeenieError;

/** Sends a request again for as long as the server says that it can't be done just yet. */
final class BusyRetries {
    /** The longest that ACE stays busy is a recall, of about 20 s. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Duration FIRST_PAUSE = Duration.ofMillis(300);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);

    /** ACE refuses a portal for 3.5 s after the last, and says so only once in that time. */
    private static final Duration BETWEEN_PORTALS = Duration.ofMillis(3600);

    private static final Predicate<Remark> AFTER_A_PORTAL =
            Phrases.codes(WeenieError.YOU_HAVE_BEEN_TELEPORTED_TOO_RECENTLY);
    private static final Predicate<Remark> NOT_YET =
            Phrases.codes(
                            WeenieError.YOURE_TOO_BUSY,
                            WeenieError.SOMEONE_IS_TOO_BUSY_TO_ACCEPT_GIFTS,
                            WeenieError.AI_REFUSE_ITEM_DURING_EMOTE,
                            WeenieError.YOU_CANT_DO_THAT_WHILE_IN_THE_AIR)
                    .or(AFTER_A_PORTAL);

    private final Task task;
    private final Request request;
    private final long deadlineNanos;
    private long pauseNanos = FIRST_PAUSE.toNanos();

    BusyRetries(Task task, Request request) {
        this.task = task;
        this.request = request;
        this.deadlineNanos = task.nowNanos() + PATIENCE.toNanos();
    }

    CompletableFuture<Answer> send() {
        return task.sendOnce(request)
                .thenCompose(answer ->
                        answer.has(NOT_YET) && request.hasDoneNothing.test(answer)
                                ? again(answer)
                                : CompletableFuture.completedFuture(answer));
    }

    private CompletableFuture<Answer> again(Answer last) {
        if (task.nowNanos() >= deadlineNanos) {
            throw Failures.timedOut(
                    "The server would not let the character act for "
                            + PATIENCE.toSeconds()
                            + " s.");
        }
        var pause = last.has(AFTER_A_PORTAL) ? BETWEEN_PORTALS : Duration.ofNanos(pauseNanos);
        pauseNanos = Math.min(pauseNanos * 3 / 2, LONGEST_PAUSE.toNanos());
        return task.pause(pause.plus(request.costOfARefusal)).thenCompose(_ -> send());
    }
}
