package org.ispar.client.actions.magic;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.Recall;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.client.actions.asking.Teleports;
import org.ispar.core.terms.ChatType;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.player.RecallToHometown;
import org.ispar.protocol.message.player.RecallToHouse;
import org.ispar.protocol.message.player.RecallToLifestone;
import org.ispar.protocol.message.player.RecallToMansion;
import org.ispar.protocol.message.player.RecallToMarketplace;
import org.ispar.protocol.message.player.RecallToPkArena;
import org.ispar.protocol.message.player.RecallToPkLiteArena;
import org.ispar.protocol.message.player.Suicide;
import org.ispar.world.WorldSnapshot;

/** Recalls, and dies. */
public final class Recalling {
    /**
     * A recall that has not begun by now was refused in a line of chat, which no code marks as the
     * answer.
     */
    private static final Duration TO_BEGIN = Duration.ofSeconds(3);

    /** Twice the longest animation. */
    private static final Duration TO_LEAVE = Duration.ofSeconds(45);

    private Recalling() {}

    public static CompletableFuture<WorldSnapshot> recall(Actor actor, Recall place) {
        return actor.persist(
                        () -> {
                            var departure = new Departure(actor);
                            actor.task().send(request(place));
                            return actor.task()
                                    .expect(
                                            TO_BEGIN,
                                            news -> departure.hear(news) ? true : null,
                                            departure::notYet)
                                    .thenCompose(hasLeft ->
                                            hasLeft
                                                    ? actor.task().done()
                                                    : actor.task()
                                                            .expect(
                                                                    "the recall",
                                                                    TO_LEAVE,
                                                                    news ->
                                                                            departure.hear(news)
                                                                                    ? actor.world()
                                                                                    : null));
                        })
                .thenCompose(_ -> Teleports.arrival(actor));
    }

    public static CompletableFuture<WorldSnapshot> die(Actor actor) {
        var readiness = actor.readiness();
        return readiness
                .await(actor.task())
                .thenCompose(_ -> {
                    int deaths = readiness.deaths();
                    actor.task().send(new Suicide());
                    return actor.task()
                            .until("the wish to die", TO_LEAVE, _ -> readiness.deaths() != deaths);
                })
                .thenCompose(_ -> readiness.await(actor.task()))
                .thenCompose(_ -> Teleports.arrival(actor));
    }

    private static GameAction request(Recall place) {
        return switch (place) {
            case LIFESTONE -> new RecallToLifestone();
            case MARKETPLACE -> new RecallToMarketplace();
            case HOUSE -> new RecallToHouse();
            case MANSION -> new RecallToMansion();
            case HOMETOWN -> new RecallToHometown();
            case PK_ARENA -> new RecallToPkArena();
            case PK_LITE_ARENA -> new RecallToPkLiteArena();
        };
    }

    /** Follows one request until the teleport. */
    private static final class Departure {
        private final Actor actor;
        private final Remarks remarks = new Remarks();
        private String chat = "";
        private boolean hasBegun;

        Departure(Actor actor) {
            this.actor = actor;
        }

        boolean hear(Object news) {
            remarks.hear(news);
            if (remarks.hasCode()) {
                throw remarks.refusal("");
            }
            hasBegun |=
                    news instanceof UpdateMovement gesture && gesture.guid().equals(actor.guid());
            if (news instanceof SystemChat line && line.type().equals(ChatType.BROADCAST)) {
                chat = line.text().strip();
            }
            return news instanceof PlayerTeleport;
        }

        boolean notYet() {
            if (!hasBegun && !(remarks.isEmpty() && chat.isEmpty())) {
                throw remarks.isEmpty()
                        ? new ActionException(Reason.REFUSED, chat)
                        : remarks.refusal("");
            }
            return false;
        }
    }
}
