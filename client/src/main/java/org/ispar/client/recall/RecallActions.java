package org.ispar.client.recall;

import java.time.Duration;
import org.ispar.client.Action;
import org.ispar.client.Recall;
import org.ispar.client.abilities.Recalls;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.body.Body;
import org.ispar.client.body.Teleports;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.movement.PlayerTeleport;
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
public record RecallActions(Body body) implements Recalls {
    /** Longer than the slowest animation. */
    private static final Duration ANIMATION = Duration.ofSeconds(25);

    private static final Duration TIMEOUT = Duration.ofSeconds(45);

    @Override
    public Action<WorldSnapshot> recall() {
        return recall(Recall.LIFESTONE);
    }

    @Override
    public Action<WorldSnapshot> recall(Recall place) {
        var request =
                Request.deferred("the recall", messageFor(place), TIMEOUT)
                        .takingUpTo(ANIMATION)
                        .doneBy(PlayerTeleport.class)
                        .refusedBy(Phrases.words("Your spirit has not been attuned to a sanctuary"))
                        .owningAnyComplaint()
                        .refusedWhen(
                                answer -> answer.has(remark -> remark.kind() == Remark.Kind.ERROR));
        return body.act(task -> task.task().ask(request).thenCompose(_ -> Teleports.arrival(task)));
    }

    /** It has no lane, since it is the way out of whatever the body is stuck in. */
    @Override
    public Action<WorldSnapshot> die() {
        var readiness = body.readiness();
        return body.tasks()
                .act(
                        Lane.FREE,
                        task ->
                                readiness
                                        .await(task)
                                        .thenCompose(_ -> {
                                            int deaths = readiness.deaths();
                                            task.send(new Suicide());
                                            return task.until(
                                                    "the request to die",
                                                    TIMEOUT,
                                                    _ -> readiness.deaths() != deaths);
                                        })
                                        .thenCompose(_ -> readiness.await(task))
                                        .thenCompose(_ -> Teleports.arrival(body.during(task))));
    }

    private static GameAction messageFor(Recall place) {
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
}
