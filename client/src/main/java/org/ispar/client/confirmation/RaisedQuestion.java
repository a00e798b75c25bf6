package org.ispar.client.confirmation;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.ActionException;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Task;
import org.ispar.protocol.message.GameAction;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/** The question, if any, that the server asks before it does what an action has asked for. */
public final class RaisedQuestion {
    /** ACE withdraws a question after 30 s. */
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private final Task task;
    private final CompletableFuture<Boolean> decision = new CompletableFuture<>();
    private @Nullable Confirmation question;
    private @Nullable Consumer<Confirmation> judge;

    RaisedQuestion(Task task) {
        this.task = task;
    }

    /** For a use that waits for no question. */
    public static RaisedQuestion none(Task task) {
        return new RaisedQuestion(task);
    }

    /**
     * Has the action decide for itself, and not wait for the bot. What the judge throws ends it.
     */
    public void answerBy(Consumer<Confirmation> newJudge) {
        judge = newJudge;
    }

    public boolean isAsked() {
        return question != null;
    }

    /**
     * Gives the yes, for the action to send as its own request. Anything else cancels the action.
     */
    public CompletableFuture<GameAction> consent() {
        var asked = Objects.requireNonNull(question);
        if (judge != null) {
            judge.accept(asked);
            return task.pause(ConfirmationActions.THINKING_TIME)
                    .thenApply(_ -> ConfirmationActions.response(asked, true));
        }
        task.waitsForAnswerTo(asked, decision);
        var _ = task.pause(PATIENCE).thenRun(() -> decision.completeExceptionally(unanswered()));
        return decision.thenApply(yes -> {
            if (!yes) {
                throw Failures.cancelled("The question was declined, so nothing was done.");
            }
            return ConfirmationActions.response(asked, true);
        });
    }

    CompletableFuture<Boolean> ask(Confirmation asked) {
        question = asked;
        return decision;
    }

    static ActionException unanswered() {
        return Failures.cancelled("Nobody answered the server's question, so nothing was done.");
    }
}
