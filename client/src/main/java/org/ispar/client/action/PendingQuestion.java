package org.ispar.client.action;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.world.player.Confirmation;

/** The question, if any, for whose answer an action waits. Any thread may use it. */
final class PendingQuestion {
    private final List<PendingQuestion> wholes = new ArrayList<>(0);
    private CompletableFuture<Confirmation> asked = new CompletableFuture<>();

    /** Done while a question is open. */
    synchronized CompletableFuture<Confirmation> whenAsked() {
        return asked;
    }

    synchronized void ask(Confirmation question) {
        asked.complete(question);
        wholes.forEach(whole -> whole.ask(question));
    }

    synchronized void close() {
        if (asked.isDone()) {
            asked = new CompletableFuture<>();
            wholes.forEach(PendingQuestion::close);
        }
    }

    /** Its questions are those of a larger action too. */
    synchronized void passTo(PendingQuestion whole) {
        wholes.add(whole);
        if (asked.isDone()) {
            whole.ask(asked.resultNow());
        }
    }
}
