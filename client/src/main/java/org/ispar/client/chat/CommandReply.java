package org.ispar.client.chat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.protocol.message.chat.Talk;

/**
 * Runs a server's command, and gathers its reply: the remarks that no request owns. Nothing marks
 * the end of it.
 */
final class CommandReply {
    /**
     * An administrator's list of all commands is about a tenth of this. Past it, lines are left
     * out.
     */
    private static final int MAX_CHARACTERS = 256 * 1024;

    /** A command that asks the database says nothing until a moment after it has been handled. */
    private static final Duration LATE_REPLY = Duration.ofSeconds(1);

    /** How long the rest of a reply has to follow its first line. */
    private static final Duration REST_OF_REPLY = Duration.ofMillis(200);

    private static final String WHAT = "the command";

    private final StringBuilder text = new StringBuilder();

    private CommandReply() {}

    static CompletableFuture<String> to(Task task, String line) {
        var command = "@" + Checks.text(line).strip().replaceFirst("^@\\s*", "");
        Checks.require(command.length() > 1, "Name a command, such as @acehelp.");

        var reply = new CommandReply();
        return task.exchange(Request.immediate(WHAT, new Talk(command)).endingAtFence())
                .thenApply(reply::add)
                .thenCompose(hasBegun ->
                        hasBegun
                                ? CompletableFuture.completedFuture(true)
                                : task.exchange(until(LATE_REPLY).doneWhen(CommandReply::hasLines))
                                        .thenApply(reply::add))
                .thenCompose(hasBegun ->
                        hasBegun
                                ? task.exchange(until(REST_OF_REPLY)).thenApply(reply::add)
                                : CompletableFuture.completedFuture(false))
                .thenApply(_ -> reply.text.toString().strip());
    }

    private static Request until(Duration time) {
        return Request.listening(WHAT, time);
    }

    private static boolean hasLines(Answer answer) {
        return !answer.overheard().isEmpty();
    }

    private boolean add(Answer answer) {
        for (var remark : answer.overheard()) {
            if (text.length() < MAX_CHARACTERS) {
                text.append(remark.text()).append('\n');
            }
        }
        return !text.isEmpty();
    }
}
