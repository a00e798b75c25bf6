package org.ispar.world.runtime.view;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * The corner that a session measures its scene from; immutable. The map is 49 km wide, where a
 * {@code float} is good to only 4 mm, so the origin stays near the player.
 *
 * @param centre the landblock whose south-west corner it is; null until the player is somewhere
 */
public record WorldOrigin(@Nullable LandblockId centre) {
    /** The origin of a session that is new, or has been reset. */
    public static final WorldOrigin UNKNOWN = new WorldOrigin(null);

    /** The player may be this many landblocks off, so that pacing along an edge moves nothing. */
    private static final int TETHER = 2;

    public boolean isKnown() {
        return centre != null;
    }

    /** The origin once the player is in a landblock: initialised, recentred, or as it was. */
    public WorldOrigin following(LandblockId player) {
        return centre != null && centre.stepsTo(player) <= TETHER ? this : new WorldOrigin(player);
    }

    /**
     * Metres from the origin to a position.
     *
     * @throws IllegalStateException if the origin is unknown
     */
    public Vector3 toScene(Position position) {
        var landblock = position.cell().landblock();
        var local = position.origin();
        return new Vector3(
                eastOf(landblock) + local.x(), northOf(landblock) + local.y(), local.z());
    }

    /** Metres east from the origin to a landblock's corner. */
    public float eastOf(LandblockId landblock) {
        return (landblock.x() - knownCentre().x()) * (float) LandblockId.SIZE;
    }

    /** Metres north from the origin to a landblock's corner. */
    public float northOf(LandblockId landblock) {
        return (landblock.y() - knownCentre().y()) * (float) LandblockId.SIZE;
    }

    private LandblockId knownCentre() {
        if (centre == null) {
            throw new IllegalStateException("the world has no origin until the player is in it");
        }
        return centre;
    }
}
