package org.ispar.client.movement;

import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.MotionCommand;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** Watches whom the character follows, and works out which portal it has left by. */
final class Leader {
    /**
     * Its position is reported once a second, so it may be this many metres from a portal when last
     * heard of.
     */
    private static final float AT_PORTAL = 5;

    /** The longest recall takes this long from its gesture. */
    private static final Duration RECALL = Duration.ofSeconds(20);

    private static final Set<MotionCommand> RECALLS =
            Set.of(
                    MotionCommand.LIFESTONE_RECALL,
                    MotionCommand.HOUSE_RECALL,
                    MotionCommand.MARKETPLACE_RECALL,
                    MotionCommand.ALLEGIANCE_HOMETOWN_RECALL,
                    MotionCommand.PK_ARENA_RECALL);

    private final ObjectGuid guid;
    private final String name;
    private @Nullable EntityState seen;

    Leader(Obstacles obstacles, ObjectGuid guid) {
        this.guid = guid;
        this.name = obstacles.nameOf(guid);
        this.seen = obstacles.entity(guid);
    }

    ObjectGuid guid() {
        return guid;
    }

    String name() {
        return name;
    }

    /**
     * Takes in the world after a message. Null unless it has just been teleported; then the portal
     * that it took, or {@link ObjectGuid#NONE}.
     */
    @Nullable ObjectGuid look(Obstacles obstacles, long nanos) {
        var before = seen;
        var now = obstacles.entity(guid);
        seen = now;
        if (before == null
                || now == null
                || before.stamp(Authority.TELEPORT).equals(now.stamp(Authority.TELEPORT))) {
            return null;
        }
        return wasRecalling(before, nanos)
                ? ObjectGuid.NONE
                : Stream.concat(before.lastPosition().stream(), before.positionAt(nanos).stream())
                        .flatMap(place -> obstacles.nearestPortal(place, AT_PORTAL).stream())
                        .findFirst()
                        .orElse(ObjectGuid.NONE);
    }

    private static boolean wasRecalling(EntityState entity, long nanos) {
        return entity.motion().gestures().stream()
                .anyMatch(gesture ->
                        RECALLS.contains(gesture.command())
                                && nanos - gesture.sinceNanos() < RECALL.toNanos());
    }
}
