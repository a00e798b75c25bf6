package org.ispar.cli.replay;

import java.util.Optional;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.jspecify.annotations.Nullable;

/** Which landblock an object is in. */
final class Whereabouts {
    /** A thing in a pack on a creature. The bound also ends a circle of holders. */
    private static final int MAX_HOLDERS = 4;

    private Whereabouts() {}

    /** What is held is where its holder is. Null if the world has no place for it. */
    static @Nullable LandblockId landblockOf(ObjectGuid guid, WorldSnapshot world) {
        var at = Optional.of(guid);
        for (int step = 0; step <= MAX_HOLDERS && at.isPresent(); step++) {
            var holder =
                    world.object(at.get())
                            .flatMap(object -> object.container().or(object::wielder));
            if (holder.isEmpty()) {
                return world.entities()
                        .entity(at.get())
                        .flatMap(Entity::lastPosition)
                        .map(position -> position.cell().landblock())
                        .orElse(null);
            }
            at = holder;
        }
        return null;
    }
}
