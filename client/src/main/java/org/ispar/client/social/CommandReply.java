package org.ispar.client.social;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Task;
import org.ispar.client.session.Pings;

/** Gathers what the server says to a command that has been sent. Nothing marks the end of it. */
public final class CommandReply {
    /**
     * An administrator's list of all commands is about a tenth of this. Past it, lines are left
     * out.
     */
    private static final int MAX_CHARACTERS = 256 * 1024;

    /** A command that asks the database says nothing until a moment after it has been handled. */
    private static final Duration LATE_REPLY = Duration.ofSeconds(1);

    /** How long the rest of a reply has to follow its first line. */
    private static final Duration REST_OF_REPLY = Duration.ofMillis(200);

    private final Task task;
    private final StringBuilder text = new StringBuilder();

    private CommandReply(Task task) {
        this.task = task;
    }

    public static CompletableFuture<String> await(Task task, Pings pings) {
        var reply = new CommandReply(task);
        long ping = pings.send();
        return task.expect(
                        Request.TIMEOUT,
                        news -> {
                            reply.add(news);
                            return pings.isAnswered(ping) ? reply : null;
                        },
                        reply::unlessEmpty)
                .thenCompose(CommandReply::rest);
    }

    private CompletableFuture<String> rest() {
        var begun =
                text.isEmpty()
                        ? task.expect(
                                LATE_REPLY,
                                news -> {
                                    add(news);
                                    return text.isEmpty() ? null : this;
                                },
                                () -> this)
                        : CompletableFuture.completedFuture(this);
        return begun.thenCompose(_ ->
                task.expect(
                        REST_OF_REPLY,
                        news -> {
                            add(news);
                            return null;
                        },
                        () -> text.toString().strip()));
    }

    private CommandReply unlessEmpty() {
        if (text.isEmpty()) {
            throw new ActionException(
                    Reason.TIMED_OUT,
                    "The server did not answer the command in "
                            + Request.TIMEOUT.toSeconds()
                            + " s.");
        }
        return this;
    }

    private void add(Object news) {
        var remark = Remark.in(news);
        if (remark != null && text.length() < MAX_CHARACTERS) {
            text.append(remark.text().stripTrailing()).append('\n');
        }
    }
}
