package org.ispar.client.confirmation;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Request;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.Task;
import org.ispar.client.action.TaskHost;
import org.ispar.client.action.Tasks;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.player.ConfirmationDone;
import org.ispar.protocol.message.player.ConfirmationRequest;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.confirmations.Question;

/** Answers questions. The answer to one that an action has raised is sent by that action. */
public final class ConfirmationActions implements SessionPart {
    /**
     * ACE keeps the character busy for a tick after asking, and refuses a yes that comes within it.
     */
    static final Duration THINKING_TIME = Duration.ofMillis(200);

    private final TaskHost host;
    private final Tasks tasks;
    private final Map<Confirmation, CompletableFuture<Boolean>> awaited = new HashMap<>();

    public ConfirmationActions(TaskHost host, Tasks tasks) {
        this.host = host;
        this.tasks = tasks;
        tasks.addUnasked(Phrases.codes(WeenieError.YOU_CHICKEN_OUT));
    }

    /** It has no lane, since another action may be waiting on the answer. */
    public Action<WorldSnapshot> answer(Confirmation question, boolean yes) {
        return tasks.act(
                Lane.FREE,
                task ->
                        (awaited.containsKey(question) ? task.pause(THINKING_TIME) : task.done())
                                .thenCompose(_ -> decide(task, question, yes)));
    }

    /** Makes a task the owner of the next question that passes a test. */
    public RaisedQuestion watch(Task task, Predicate<ConfirmationRequest> isRaised) {
        var raised = new RaisedQuestion(task);
        task.on(
                ConfirmationRequest.class,
                asked -> {
                    if (isRaised.test(asked) && !raised.isAsked()) {
                        var question = new Question(asked.type(), asked.context(), asked.text());
                        awaited.put(question, raised.ask(question));
                        task.onEnd(() -> withdraw(question));
                    }
                });
        return raised;
    }

    @Override
    public void hear(ServerMessage message) {
        if (SessionPart.unwrapped(message) instanceof ConfirmationDone expired) {
            // Until it is answered, ACE asks no other question of its type.
            host.send(new ConfirmationResponse(expired.type(), expired.context(), false));
            awaited.entrySet().stream()
                    .filter(entry -> entry.getKey().type().equals(expired.type()))
                    .map(Map.Entry::getValue)
                    .toList()
                    .forEach(decision ->
                            decision.completeExceptionally(RaisedQuestion.unanswered()));
        }
    }

    static ConfirmationResponse response(Confirmation question, boolean yes) {
        return new ConfirmationResponse(question.type(), Question.contextOf(question), yes);
    }

    private CompletableFuture<WorldSnapshot> decide(Task task, Confirmation question, boolean yes) {
        var decision = awaited.get(question);
        Checks.require(
                isOpen(question) && (decision == null || !decision.isDone()),
                "That question is no longer open.");
        if (decision == null || !yes) {
            task.send(response(question, yes));
        }
        if (decision != null) {
            decision.complete(yes);
        }
        return task.until("an earlier request", Request.PROMPT, _ -> !isOpen(question));
    }

    private boolean isOpen(Confirmation question) {
        return host.world().player().confirmations().contains(question);
    }

    /** A yes after its action has ended would do what nobody waits for any more. */
    private void withdraw(Confirmation question) {
        awaited.remove(question);
        if (isOpen(question)) {
            host.send(response(question, false));
        }
    }
}
