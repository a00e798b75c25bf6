package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.collision.Probe;
import org.ispar.world.runtime.view.EntityView;

/**
 * Whether a bolt or an arrow would get from the character to a thing: past the land, walls, closed
 * doors and whatever else is solid, but for creatures, which move.
 */
public final class LineOfSight {
    /** A bolt leaves its caster, and is aimed at its target, at this part of their heights. */
    private static final float CHEST = 2f / 3;

    private static final float PERSON_METRES = 1.8f;
    private static final float BOLT_RADIUS = 0.15f;

    /** Further than a server shows anything. */
    private static final float FARTHEST_METRES = 400;

    private final NearbyGeometry nearby;

    LineOfSight(NearbyGeometry nearby) {
        this.nearby = nearby;
    }

    /** For the loop, which must not wait for the disk. */
    public CompletableFuture<Boolean> reaches(Task task, ObjectGuid thing) {
        var world = task.world();
        return task.adopt(nearby.inSlices(() -> reaches(world, thing), () -> false));
    }

    /** For any thread but the loop. It is false for what has no place. */
    public boolean reaches(WorldSnapshot world, ObjectGuid thing) {
        var geometry = nearby.geometry();
        if (geometry == null) {
            throw MovementFailures.impossible(
                    "Line of sight needs the game's DAT files (--dats), which have the walls.");
        }
        var obstacles = new Obstacles(world);
        var here = obstacles.here();
        var there = world.position(thing).orElse(null);
        if (here == null || there == null || here.distanceTo(there) > FARTHEST_METRES) {
            return false;
        }
        // Where the files lack the place, they know of nothing in the way.
        if (!geometry.block(here.cell().landblock()).has(here.cell())) {
            return true;
        }
        var from = chest(world, world.player().guid(), here);
        var to = chest(world, thing, there);
        var line = from.offsetTo(to);
        var solids =
                obstacles.solidsNear(
                        here,
                        line.length() + 1,
                        other -> !other.equals(thing) && !obstacles.isCreature(other));
        var end = new Probe(geometry, BOLT_RADIUS, solids).cast(from, line);
        return end.distanceTo(to) < 2 * BOLT_RADIUS;
    }

    private static Position chest(WorldSnapshot world, ObjectGuid guid, Position feet) {
        var entity = ((EntityView) world.entities()).state(guid);
        float height =
                entity == null || entity.model() == null || entity.model().isPlaceholder()
                        ? PERSON_METRES
                        : entity.model().setup().body().height() * entity.look().scale();
        // A thing that lies flat would be aimed at through the floor.
        var up = new Vector3(0, 0, Math.max(CHEST * height, 2 * BOLT_RADIUS));
        return new Position(feet.cell(), feet.origin().plus(up), feet.rotation());
    }
}
