package org.ispar.world.runtime;

import java.util.Objects;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.PhysicsDescription;
import org.ispar.world.motion.MovingBody;
import org.ispar.world.motion.Rest;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** The first state of a new incarnation: its motion, and then its parent or its place. */
final class InitialState {
    private final LiveEntityRuntime runtime;
    private final Attachments attachments;

    InitialState(LiveEntityRuntime runtime, Attachments attachments) {
        this.runtime = runtime;
        this.attachments = attachments;
    }

    /**
     * A part of the description that is impossible is left out, and recorded.
     *
     * @param ownPlace where the client has the player, if that overrules the description
     */
    EntityState stateOf(LiveEntity entity, ObjectDescription message, @Nullable Position ownPlace) {
        var physics = message.physics();
        var state = entity.state.with(firstBody(entity, message));
        var pose = placementIn(physics);
        var holder = Attachments.holderIn(physics);
        if (holder != null) {
            var refusal = attachments.check(entity.guid(), holder.parent());
            if (refusal != null) {
                runtime.record(entity.guid(), message, refusal);
            }
            return state.heldBy(refusal == null ? holder : null, pose);
        }
        var place = ownPlace != null ? ownPlace : physics.position();
        // ACE saves a heading of NaN for a player who has turned to another on the very same spot.
        // Without a place the character could never move again.
        if (place != null && runtime.isPlayer(entity) && !place.rotation().isFinite()) {
            place = new Position(place.cell(), place.origin(), Quaternion.IDENTITY);
        }
        if (place != null && !place.isPossible()) {
            runtime.record(entity.guid(), message, IgnoreReason.IMPOSSIBLE_POSITION);
            place = null;
        }
        if (place == null) {
            return state.heldBy(null, pose);
        }
        if (runtime.isClientMoved(entity)) {
            return state.at(place, pose, state.body().on(new Rest(place)));
        }
        var body =
                runtime.plannerFor(state, runtime.nowNanos())
                        .appear(
                                state.body(),
                                place,
                                finite(physics.velocity()),
                                finite(physics.omega()));
        return state.at(place, pose, body);
    }

    static Placement placementIn(PhysicsDescription physics) {
        return Objects.requireNonNullElse(physics.placement(), Placement.DEFAULT);
    }

    /** A velocity or a spin; one that is absent or means nothing is none. */
    static Vector3 finite(@Nullable Vector3 vector) {
        return vector != null && vector.isFinite() ? vector : Vector3.ZERO;
    }

    private MovingBody firstBody(LiveEntity entity, ObjectDescription message) {
        var initial = message.physics().movement();
        var movement = initial == null ? null : initial.movement();
        if (movement == null) {
            return MovingBody.INERT;
        }
        var intent = MovementOrders.intentOf(movement);
        if (intent == null) {
            runtime.record(entity.guid(), message, IgnoreReason.NOT_FINITE);
            return MovingBody.INERT;
        }
        long now = runtime.nowNanos();
        var stance = MovementOrders.stanceOf(movement, MovingBody.INERT.motion().stance());
        var body = runtime.plannerFor(entity.state, now).tell(MovingBody.INERT, stance, intent);
        return body.showing(
                MovementOrders.withGestures(body.motion().asFirstSeen(), movement, entity, now));
    }
}
