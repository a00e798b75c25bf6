package org.ispar.cli.console;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.action.Lane;
import org.ispar.client.action.PendingAction;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/**
 * Runs lines one after another. A command that waits for a yes or no lets the next lines run, so
 * that one of them can give it; a line that needs the character's body declines it.
 */
final class LineRunner {
    private record Waiting(Confirmation question, CompletableFuture<?> answered) {}

    private static final Pattern USE = Pattern.compile("(?i)\\s*/?use");
    private static final Pattern WAIT = Pattern.compile("(?i)\\s*/?wait\\s");
    private static final Pattern YES = Pattern.compile("(?i)\\s*/?yes\\s*");

    private final LiveBot bot;
    private final Interpreter interpreter;
    private final boolean keepsOrder;
    private final Consumer<Outcome> answers;
    private @Nullable Waiting waiting;
    private boolean hasUseFailed;

    /** A script gets its answers in the order of its lines; a person gets each as it ends. */
    LineRunner(
            LiveBot bot, Interpreter interpreter, boolean keepsOrder, Consumer<Outcome> answers) {
        this.bot = bot;
        this.interpreter = interpreter;
        this.keepsOrder = keepsOrder;
        this.answers = answers;
    }

    /**
     * Blocks until the line has ended or waits for an answer. An interrupt cancels it, and throws.
     */
    void run(String line) {
        if (waiting != null && !isOpen(waiting.question())) {
            finish();
        }
        if (hasUseFailed && keepsOrder && YES.matcher(line).matches()) {
            answers.accept(
                    new Outcome.Failed(
                            line.strip(),
                            "The use before it has failed, and this yes is not taken for another question."));
            hasUseFailed = false;
            return;
        }
        var command = (PendingAction<Outcome>) bot.action(() -> interpreter.run(line));
        var earlier = waiting;
        if (earlier != null) {
            var _ = command.whenQueuedIn(Lane.BODY).thenRun(() -> decline(earlier.question()));
        }
        var question = command.awaitQuestion();
        if (question.isPresent() || (earlier != null && !isOpen(earlier.question()))) {
            finish();
        }
        noteFailedUse(line, command);
        Runnable answer = () -> answers.accept(outcomeOf(line, command));
        if (question.isPresent()) {
            waiting =
                    new Waiting(
                            question.get(),
                            command.toFuture().handle((_, _) -> true).thenRun(answer));
        } else if (waiting != null && keepsOrder) {
            waiting = new Waiting(waiting.question(), waiting.answered().thenRun(answer));
        } else {
            answer.run();
        }
    }

    /** Declines the question that is still open, if one is, and gives the answers that are due. */
    void finish() {
        var last = waiting;
        waiting = null;
        if (last == null) {
            return;
        }
        decline(last.question());
        bot.session().waits().block(last.answered());
    }

    /** A plugin's action may have taken its place. */
    private static Outcome outcomeOf(String line, Action<Outcome> command) {
        try {
            return command.await();
        } catch (ActionException failure) {
            return Interpreter.failure(line, failure);
        }
    }

    private void noteFailedUse(String line, Action<Outcome> command) {
        if (!WAIT.matcher(line).lookingAt()) {
            hasUseFailed =
                    command.isDone()
                            && waiting == null
                            && USE.matcher(line).lookingAt()
                            && outcomeOf(line, command) instanceof Outcome.Failed;
        }
    }

    private void decline(Confirmation question) {
        if (isOpen(question)) {
            var _ = bot.answer(question, false);
        }
    }

    private boolean isOpen(Confirmation question) {
        return bot.world().player().confirmations().contains(question);
    }
}
