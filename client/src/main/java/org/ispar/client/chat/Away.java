package org.ispar.client.chat;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.core.terms.BoolProperty;
import org.ispar.protocol.message.chat.SetAway;
import org.ispar.protocol.message.chat.SetAwayMessage;

/**
 * Tells the server that the player is away from the keyboard, and what to answer tells with
 * meanwhile.
 */
final class Away {
    /** The retail client's bound. */
    private static final int MAX_MESSAGE = 192;

    private Away() {}

    static CompletableFuture<Answer> set(Task task, boolean away) {
        return task.ask(
                Request.immediate("the change", new SetAway(away))
                        .doneWhenWorld(world ->
                                world.player().get(BoolProperty.AFK).orElse(false) == away));
    }

    /** The server takes it without a word. */
    static CompletableFuture<Answer> setMessage(Task task, String text) {
        Checks.require(
                text.length() <= MAX_MESSAGE,
                "The message is longer than " + MAX_MESSAGE + " characters.");
        return task.exchange(
                Request.immediate("the message", new SetAwayMessage(text)).endingAtFence());
    }
}
