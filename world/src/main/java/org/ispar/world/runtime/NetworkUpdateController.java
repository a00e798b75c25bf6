package org.ispar.world.runtime;

import java.util.Objects;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.movement.MovementData;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.movement.PositionPack;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.movement.UpdatePositionAndMovement;
import org.ispar.protocol.message.movement.UpdateVector;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.SetState;
import org.ispar.world.events.EntityChanged.Kind;
import org.ispar.world.events.outbox.EntityEvents;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.MovingBody;
import org.ispar.world.motion.Planner;
import org.ispar.world.motion.Rest;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** Applies positions, movements, states and vectors, each by its own authority's stamp. */
final class NetworkUpdateController {
    private final LiveEntityRuntime runtime;
    private final EntityHost host;
    private final Presence presence;

    NetworkUpdateController(LiveEntityRuntime runtime, EntityHost host, Presence presence) {
        this.runtime = runtime;
        this.host = host;
        this.presence = presence;
    }

    void onPosition(UpdatePosition message) {
        var entity = runtime.admit(message.guid(), message.pack().instanceStamp(), message);
        if (entity != null) {
            runtime.record(message.guid(), message, position(entity, message.pack()));
        } else {
            presence.heardOf(message.guid(), message.pack().position().cell());
        }
    }

    void onMovement(UpdateMovement message) {
        var entity = runtime.admit(message.guid(), message.instanceStamp(), message);
        var refusal = entity == null ? null : movement(entity, message.data());
        // An echo comes with every key that is pressed, and would crowd all else out of the
        // history.
        if (entity != null && refusal != IgnoreReason.OWN_ECHO) {
            runtime.record(message.guid(), message, refusal);
        }
    }

    void onPositionAndMovement(UpdatePositionAndMovement message) {
        var entity = runtime.admit(message.guid(), message.pack().instanceStamp(), message);
        if (entity != null) {
            runtime.record(message.guid(), message, position(entity, message.pack()));
            if (!entity.retired) {
                recordIfOdd(entity, message, movement(entity, message.data()));
            }
        }
    }

    void onState(SetState message) {
        var entity = runtime.admit(message.guid(), message.instanceStamp(), message);
        if (entity != null) {
            runtime.record(
                    message.guid(), message, state(entity, message.state(), message.stateStamp()));
        }
    }

    void onVector(UpdateVector message) {
        var entity = runtime.admit(message.guid(), message.instanceStamp(), message);
        if (entity != null) {
            runtime.record(
                    message.guid(),
                    message,
                    vector(entity, message.velocity(), message.omega(), message.vectorStamp()));
        }
    }

    /**
     * The stamp is tested but not stored: the position that follows repeats it, and must be news.
     */
    void onTeleport(PlayerTeleport message) {
        var player = runtime.find(runtime.player());
        if (player == null) {
            runtime.record(runtime.player(), message, IgnoreReason.UNKNOWN_OBJECT);
        } else if (player.state.stamp(Authority.TELEPORT).isNewerThan(message.teleportStamp())) {
            runtime.record(player.guid(), message, IgnoreReason.OLDER_TELEPORT);
        } else {
            runtime.record(player.guid(), message, null);
            host.emit(EntityEvents.TeleportStartedEvent::new);
        }
    }

    void onRepeatedPosition(LiveEntity entity, ObjectDescription create) {
        var physics = create.physics();
        var place = Objects.requireNonNull(physics.position());
        var pack =
                PositionPack.of(
                        place, true, physics.velocity(), physics.placement(), physics.stamps());
        recordIfOdd(entity, create, position(entity, pack));
    }

    void onRepeatedTail(LiveEntity entity, ObjectDescription create) {
        var physics = create.physics();
        var stamps = physics.stamps();
        var initial = physics.movement();
        if (!entity.retired && initial != null && initial.movement() != null) {
            var data =
                    new MovementData(
                            stamps.movement(),
                            stamps.serverControl(),
                            initial.autonomous(),
                            initial.movement());
            recordIfOdd(entity, create, movement(entity, data));
        }
        if (!entity.retired) {
            state(entity, physics.state(), stamps.state());
        }
        if (!entity.retired) {
            vector(
                    entity,
                    InitialState.finite(physics.velocity()),
                    InitialState.finite(physics.omega()),
                    stamps.vector());
        }
    }

    /** Ends each way that has run out, at its own time, and files the entity where it now is. */
    void coast(LiveEntity entity) {
        var body = entity.state.body();
        while (!runtime.isClientMoved(entity)
                && body.way() != null
                && body.way().endNanos() <= runtime.nowNanos()) {
            body = runtime.plannerFor(entity.state, body.way().endNanos()).finish(body);
        }
        runtime.commit(entity, entity.state.with(body));
    }

    private @Nullable IgnoreReason position(LiveEntity entity, PositionPack pack) {
        if (!pack.position().isPossible()) {
            return IgnoreReason.IMPOSSIBLE_POSITION;
        }
        var state = entity.state;
        boolean forced =
                runtime.isPlayer(entity)
                        && entity.isNews(Authority.FORCE_POSITION, pack.forcePositionStamp());
        if (forced) {
            state = state.stamped(Authority.FORCE_POSITION, pack.forcePositionStamp());
        } else if (!entity.isNews(Authority.POSITION, pack.positionStamp())) {
            return IgnoreReason.STALE;
        }
        if (state.stamp(Authority.TELEPORT).isNewerThan(pack.teleportStamp())) {
            // As in retail, a forced stamp is spent even so; the position stamp is not.
            runtime.commit(entity, state);
            return IgnoreReason.OLDER_TELEPORT;
        }
        boolean teleported = entity.isNews(Authority.TELEPORT, pack.teleportStamp());
        state = state.stamped(Authority.POSITION, pack.positionStamp());
        state = teleported ? state.stamped(Authority.TELEPORT, pack.teleportStamp()) : state;
        var placed =
                runtime.isClientMoved(entity)
                        ? placeOwn(state, pack.position(), teleported, forced)
                        : placeRemote(state, pack, teleported || forced);
        runtime.accept(entity, Kind.POSITION, placed);
        var place = Objects.requireNonNull(placed.place());
        if (teleported && runtime.isPlayer(entity)) {
            host.emit(world -> new EntityEvents.PlayerTeleportedEvent(world, place));
        } else if (forced) {
            host.emit(world -> new EntityEvents.PositionForcedEvent(world, place));
        }
        presence.moved(entity);
        return null;
    }

    /** The player's position is the client's own, but for a teleport or a forced position. */
    private static EntityState placeOwn(
            EntityState state, Position reported, boolean teleported, boolean forced) {
        var own = state.place();
        if (own != null && !teleported && !forced) {
            return state;
        }
        var place =
                own == null || teleported
                        ? reported
                        : new Position(reported.cell(), reported.origin(), own.rotation());
        var body = teleported ? state.body().told(Intent.STAND) : state.body();
        return state.at(place, state.placement(), body.on(new Rest(place)));
    }

    private EntityState placeRemote(EntityState state, PositionPack pack, boolean snap) {
        var velocity = InitialState.finite(pack.velocity());
        var body = state.body();
        if (snap && !(body.intent() instanceof Intent.Steer)) {
            body = body.told(Intent.STAND);
        }
        body =
                planner(state)
                        .correct(
                                snap ? body.on(null) : body,
                                pack.position(),
                                velocity,
                                pack.isGrounded());
        return state.at(
                pack.position(),
                Objects.requireNonNullElse(pack.placement(), Placement.DEFAULT),
                body);
    }

    private @Nullable IgnoreReason movement(LiveEntity entity, MovementData data) {
        if (!entity.isNews(Authority.MOVEMENT, data.movementStamp())) {
            return IgnoreReason.STALE;
        }
        var state = entity.state.stamped(Authority.MOVEMENT, data.movementStamp());
        if (state.stamp(Authority.SERVER_CONTROL).isNewerThan(data.serverControlStamp())) {
            runtime.commit(entity, state);
            return IgnoreReason.OLDER_SERVER_CONTROL;
        }
        state = state.stamped(Authority.SERVER_CONTROL, data.serverControlStamp());
        boolean own = runtime.isClientMoved(entity);
        var intent = MovementOrders.intentOf(data.movement());
        if (intent == null || (own && data.autonomous())) {
            runtime.commit(entity, state);
            return intent == null ? IgnoreReason.NOT_FINITE : IgnoreReason.OWN_ECHO;
        }
        var stance = MovementOrders.stanceOf(data.movement(), state.motion().stance());
        var before = state.body();
        // The client carries out the player's orders, so its way stays whatever the client made it.
        MovingBody body =
                own
                        ? planner(state).tell(before.on(null), stance, intent).on(before.way())
                        : planner(state).tell(before, stance, intent);
        body =
                body.showing(
                        MovementOrders.withGestures(
                                body.motion(), data.movement(), entity, runtime.nowNanos()));
        runtime.accept(entity, Kind.MOTION, state.with(body));

        presence.changed(entity);
        return null;
    }

    private @Nullable IgnoreReason state(LiveEntity entity, PhysicsState bits, Stamp stamp) {
        if (!entity.isNews(Authority.STATE, stamp)) {
            return IgnoreReason.STALE;
        }
        var state = entity.state.stamped(Authority.STATE, stamp).with(bits);
        runtime.accept(
                entity,
                Kind.STATE,
                runtime.isClientMoved(entity)
                        ? state
                        : state.with(planner(state).restate(state.body())));
        presence.changed(entity);
        return null;
    }

    private @Nullable IgnoreReason vector(
            LiveEntity entity, Vector3 velocity, Vector3 spin, Stamp stamp) {
        if (!velocity.isFinite() || !spin.isFinite()) {
            return IgnoreReason.NOT_FINITE;
        }
        if (!entity.isNews(Authority.VECTOR, stamp)) {
            return IgnoreReason.STALE;
        }
        var state = entity.state.stamped(Authority.VECTOR, stamp);
        runtime.accept(
                entity,
                Kind.VELOCITY,
                runtime.isClientMoved(entity)
                        ? state
                        : state.with(planner(state).push(state.body(), velocity, spin)));
        presence.changed(entity);
        return null;
    }

    /** Most parts of a repeated create say nothing new, which is not worth a line of history. */
    private void recordIfOdd(
            LiveEntity entity, ServerMessage message, @Nullable IgnoreReason refusal) {
        if (refusal != null && refusal != IgnoreReason.STALE && refusal != IgnoreReason.OWN_ECHO) {
            runtime.record(entity.guid(), message, refusal);
        }
    }

    private Planner planner(EntityState state) {
        return runtime.plannerFor(state, runtime.nowNanos());
    }
}
