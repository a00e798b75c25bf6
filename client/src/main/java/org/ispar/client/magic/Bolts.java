package org.ispar.client.magic;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.ispar.client.body.BodyTask;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.object.SetState;

/**
 * The projectiles of one cast. Nothing names their caster, so those that start beside the character
 * are taken for its own.
 */
final class Bolts {
    private static final double BESIDE_METRES = 4;

    /** How far a ring or a wall is followed, which has no target. */
    private static final double UNAIMED_METRES = 15;

    /** For a target that runs away. */
    private static final double DETOUR = 1.25;

    private static final Duration LONGEST_FLIGHT = Duration.ofSeconds(8);

    private final BodyTask body;
    private final ObjectGuid target;
    private final Set<ObjectGuid> flying = new HashSet<>();
    private long landingNanos;

    Bolts(BodyTask body, ObjectGuid target) {
        this.body = body;
        this.target = target;
        body.task().on(CreateObject.class, this::created);
        // One that hits something is stopped and hidden at once, and deleted later.
        body.task().on(SetState.class, state -> flying.remove(state.guid()));
        body.task().on(DeleteObject.class, gone -> flying.remove(gone.guid()));
    }

    boolean areFlying() {
        return !flying.isEmpty();
    }

    /** After this they have missed. */
    Duration timeToTarget() {
        return Duration.ofNanos(
                Math.clamp(landingNanos - body.task().nowNanos(), 0, LONGEST_FLIGHT.toNanos()));
    }

    private void created(CreateObject create) {
        var velocity = create.physics().velocity();
        var world = body.world();
        if (velocity == null
                || !create.physics().state().has(PhysicsState.MISSILE)
                || world.distanceTo(create.guid()).orElse(Double.MAX_VALUE) > BESIDE_METRES) {
            return;
        }
        double metres =
                target.equals(body.guid())
                        ? UNAIMED_METRES
                        : world.distanceTo(target).orElse(UNAIMED_METRES);
        double seconds = DETOUR * metres / Math.max(1, Math.hypot(velocity.x(), velocity.y()));
        flying.add(create.guid());
        landingNanos = body.task().nowNanos() + Math.round(seconds * 1e9);
    }
}
