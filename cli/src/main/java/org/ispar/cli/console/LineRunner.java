package org.ispar.cli.console;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/**
 * Runs lines one after another. A command that waits for a yes or no lets the next lines run, so
 * that one of them can give it; a line that needs the character's body takes its place.
 */
final class LineRunner {
    private record Waiting(Confirmation question, CompletableFuture<?> answered) {}

    private final LiveBot bot;
    private final Interpreter interpreter;
    private final boolean keepsOrder;
    private final Consumer<Outcome> answers;
    private @Nullable Waiting waiting;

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
        var command = bot.action(() -> interpreter.run(line));
        var question = (waiting == null ? command : command.instead()).awaitQuestion();
        if (waiting != null && !isOpen(waiting.question())) {
            finish();
        }
        if (question.isPresent()) {
            finish();
            waiting = new Waiting(question.get(), command.toFuture().thenAccept(answers));
        } else if (waiting != null && keepsOrder) {
            var outcome = command.await();
            waiting =
                    new Waiting(
                            waiting.question(),
                            waiting.answered().thenRun(() -> answers.accept(outcome)));
        } else {
            answers.accept(command.await());
        }
    }

    /** Declines the question that is still open, if one is, and gives the answers that are due. */
    void finish() {
        var last = waiting;
        waiting = null;
        if (last == null) {
            return;
        }
        if (isOpen(last.question())) {
            var _ = bot.answer(last.question(), false);
        }
        bot.session().waits().block(last.answered());
    }

    private boolean isOpen(Confirmation question) {
        return bot.world().player().confirmations().contains(question);
    }
}
