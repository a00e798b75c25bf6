package org.ispar.client.bot;

import java.time.Duration;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.abilities.Chat;
import org.ispar.client.task.Lane;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.world.WorldSnapshot;

interface ChatActions extends Chat, Acting {
    Duration ECHO_TIMEOUT = Duration.ofSeconds(15);

    @Override
    default Action<WorldSnapshot> say(String text) {
        return act(
                Lane.FREE,
                task -> {
                    if (text.isBlank() || text.stripLeading().startsWith("@")) {
                        throw new ActionException(
                                Reason.IMPOSSIBLE,
                                "Speech can't be blank, or start with @, which the server takes for a command.");
                    }
                    var player = task.world().player().guid();
                    task.send(new Talk(text));
                    return task.expect(
                            "the speech",
                            ECHO_TIMEOUT,
                            news ->
                                    news instanceof HearSpeech speech
                                                    && speech.sender().equals(player)
                                            ? task.world()
                                            : null);
                });
    }
}
