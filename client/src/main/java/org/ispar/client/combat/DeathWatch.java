package org.ispar.client.combat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * Watches a creature die, and finds its corpse: a new object, made just before the creature is
 * deleted, of its name and at its place.
 */
final class DeathWatch {
    /** The last place told of a creature that died on the run is a second or so old. */
    private static final float SAME_PLACE_METRES = 10;

    /** The slowest death of all takes well under this. */
    private static final Duration DYING = Duration.ofSeconds(20);

    /** Between the deletion and the corpse, which may come in either order. */
    private static final Duration TOGETHER = Duration.ofSeconds(1);

    private final BodyTask body;
    private final ClientObject creature;
    private @Nullable Position lastPlace;
    private ObjectGuid corpse = ObjectGuid.NONE;
    private boolean isDead;
    private boolean isGone;

    DeathWatch(BodyTask body, ClientObject creature) {
        this.body = body;
        this.creature = creature;
        look(body.world());
        body.task().on(ServerMessage.class, this::hear);
    }

    /** Whether there is nothing left to attack. */
    boolean isOver() {
        look(body.world());
        return isDead || isGone;
    }

    CompletableFuture<ClientObject> corpse() {
        var task = body.task();
        // A player is not deleted, so its corpse is taken as soon as it comes.
        boolean lingers = creature.guid().isPlayer();
        return task.within(DYING, () -> isGone || (lingers && !corpse.isNone()))
                .thenCompose(_ -> task.comes("the killing", TOGETHER, _ -> !corpse.isNone()))
                .thenApply(_ -> body.world().object(corpse).orElseThrow(this::noCorpse));
    }

    /** While the body is still there, the news of its corpse may only be late. */
    private ActionException noCorpse() {
        if (!isGone && !creature.guid().isPlayer()) {
            return Failures.timedOut(
                    creature.name() + " died, but the server told of no corpse in time.");
        }
        return Failures.impossible(
                creature.name() + (isDead ? " died, and left no corpse." : " is no longer here."));
    }

    private void hear(ServerMessage message) {
        var world = body.world();
        look(world);
        // The last one before the deletion is its own, even if a twin fell beside it a moment
        // earlier.
        if (message instanceof CreateObject create
                && (isDead || isGone)
                && (!isGone || corpse.isNone())
                && isItsCorpse(world, create)) {
            corpse = create.guid();
        }
    }

    private void look(WorldSnapshot world) {
        var guid = creature.guid();
        var now = world.object(guid);
        isGone |= now.isEmpty();
        if (!isGone) {
            lastPlace = world.position(guid).orElse(lastPlace);
            isDead |=
                    now.orElseThrow().healthFraction().orElse(1) <= 0
                            || world.entities()
                                    .entity(guid)
                                    .filter(entity ->
                                            entity.motion().command().equals(MotionCommand.DEAD))
                                    .isPresent();
        }
    }

    private boolean isItsCorpse(WorldSnapshot world, CreateObject create) {
        var place = lastPlace;
        return create.weenie().objectFlags().has(ObjectFlags.CORPSE)
                && create.weenie().name().endsWith(creature.name())
                && (place == null
                        || world.position(create.guid())
                                .filter(there -> there.distanceTo(place) <= SAME_PLACE_METRES)
                                .isPresent());
    }
}
