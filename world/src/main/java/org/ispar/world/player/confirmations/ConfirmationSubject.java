package org.ispar.world.player.confirmations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.player.ConfirmationDone;
import org.ispar.protocol.message.player.ConfirmationRequest;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.events.ConfirmationExpired;
import org.ispar.world.player.Confirmation;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the questions that wait for an answer. */
public final class ConfirmationSubject implements Subject {

    /** Oldest first. */
    public static final StateKey<List<Question>> QUESTIONS = new StateKey<>(List.of());

    /** ACE asks one question of each of seven types at a time. Past this, the oldest is dropped. */
    private static final int MAX_QUESTIONS = 32;

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case ConfirmationRequest request ->
                    ask(new Question(request.type(), request.context(), request.text()), context);
            case ConfirmationDone done ->
                    remove(done.type(), done.context(), context)
                            .ifPresent(question ->
                                    context.emit(world ->
                                            new ConfirmationExpiredEvent(world, question)));
            default -> {}
        }
    }

    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        if (action instanceof ConfirmationResponse answer) {
            remove(answer.type(), answer.context(), context);
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        for (var question : world.get(QUESTIONS)) {
            out.event(
                    new ConfirmationRequest(question.type(), question.context(), question.text()));
        }
    }

    private static void ask(Question question, SubjectContext context) {
        remove(question.type(), question.context(), context);
        var waiting = new ArrayList<>(context.get(QUESTIONS));
        if (waiting.size() == MAX_QUESTIONS) {
            waiting.removeFirst();
        }
        waiting.add(question);
        context.set(QUESTIONS, List.copyOf(waiting));
        context.emit(world -> new ConfirmationAskedEvent(world, question));
    }

    /** Takes a question off the list, and gives it if it was there. */
    private static Optional<Question> remove(
            ConfirmationType type, int number, SubjectContext context) {
        var waiting = context.get(QUESTIONS);
        var found =
                waiting.stream()
                        .filter(question ->
                                question.type().equals(type) && question.context() == number)
                        .findFirst();
        found.ifPresent(gone ->
                context.set(
                        QUESTIONS, waiting.stream().filter(other -> !other.equals(gone)).toList()));
        return found;
    }

    private record ConfirmationAskedEvent(WorldSnapshot world, Confirmation confirmation)
            implements ConfirmationAsked {}

    private record ConfirmationExpiredEvent(WorldSnapshot world, Confirmation confirmation)
            implements ConfirmationExpired {}
}
