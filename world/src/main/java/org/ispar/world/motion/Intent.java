package org.ispar.world.motion;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.MotionCommand;
import org.jspecify.annotations.Nullable;

/** What the server last told a body to do. Speeds are multiples of the usual pace. */
public sealed interface Intent {
    /** The intent of a body that the server has said nothing of. */
    Steer UNTOLD = new Steer(MotionCommand.NONE, 1, 0, 0);

    /** The intent of a body that has done as it was told. */
    Steer STAND = new Steer(MotionCommand.READY, 1, 0, 0);

    /**
     * Keep doing this.
     *
     * @param sidestep to the right; 0 for none
     * @param turn clockwise; 0 for none
     */
    record Steer(MotionCommand command, float speed, float sidestep, float turn)
            implements Intent {}

    /**
     * Go to an object, or to a place.
     *
     * @param target the object, or {@link ObjectGuid#NONE}
     * @param destination the place, or where the object was when the server spoke
     * @param stopMetres how near is near enough
     * @param betweenEdges whether distances are between the two bodies' edges, not their middles
     * @param retreatMetres back away until this far off; 0 for never
     * @param failMetres give up after going this far
     * @param runBeyondMetres run if there is further to go than this, and otherwise walk
     * @param runRate the body's running speed, as a multiple of the usual one
     * @param finalHeading which way to face at the end, if it matters
     */
    record MoveTo(
            ObjectGuid target,
            Position destination,
            float stopMetres,
            boolean betweenEdges,
            float retreatMetres,
            float failMetres,
            float runBeyondMetres,
            float speed,
            float runRate,
            @Nullable Float finalHeading)
            implements Intent {}

    /**
     * Turn to an object, or to a heading.
     *
     * @param target the object, or {@link ObjectGuid#NONE}
     * @param heading used where there is no such object
     */
    record TurnTo(ObjectGuid target, float heading, float speed) implements Intent {}
}
