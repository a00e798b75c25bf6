package org.ispar.practice.rules;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.player.ConfirmationDone;
import org.ispar.protocol.message.player.ConfirmationRequest;
import org.ispar.protocol.message.player.ConfirmationResponse;

/** Questions that a player answers with yes or no. It is asked one of a kind at a time. */
public final class ConfirmationRules implements GameRule {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private record Topic(ServerPlayer player, ConfirmationType type) {}

    private record Question(int context, Consumer<Boolean> answered) {}

    private final GameWorld world;
    private final Map<Topic, Question> open = new LinkedHashMap<>();
    private int contexts;

    public ConfirmationRules(GameWorld world) {
        this.world = world;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof ConfirmationResponse(var type, int context, boolean accepted))) {
            return false;
        }
        var topic = new Topic(player, type);
        var question = open.get(topic);
        if (question != null && question.context() == context) {
            open.remove(topic);
            question.answered().accept(accepted);
        }
        return true;
    }

    @Override
    public void leaving(ServerPlayer player) {
        for (var topic : List.copyOf(open.keySet())) {
            if (topic.player().equals(player)) {
                Objects.requireNonNull(open.remove(topic)).answered().accept(false);
            }
        }
    }

    /**
     * False if the player has yet to answer another of this kind: as on ACE, even one that has
     * expired.
     */
    public boolean ask(
            ServerPlayer player, ConfirmationType type, String text, Consumer<Boolean> answered) {
        var topic = new Topic(player, type);
        var question = new Question(++contexts, answered);
        if (open.putIfAbsent(topic, question) != null) {
            return false;
        }
        player.tell(new ConfirmationRequest(type, question.context(), text));
        world.later(
                player,
                TIMEOUT,
                () -> {
                    if (question.equals(open.get(topic))) {
                        player.tell(new ConfirmationDone(type, question.context()));
                    }
                });
        return true;
    }
}
