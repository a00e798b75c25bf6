package org.ispar.world.collision;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;

/** How one body moves. A move keeps the body's rotation. */
public interface Physics {
    /** Metres a second squared. */
    float GRAVITY = 9.8f;

    /** Pushes a body that stands. */
    BodyState walk(BodyState from, Vector3 offset);

    /** Lets a body that is off the ground go on for a short time. */
    BodyState fly(Position from, Vector3 velocity, float seconds);

    /** Whether a body that was put somewhere stays there. */
    boolean isSupported(Position place);
}
