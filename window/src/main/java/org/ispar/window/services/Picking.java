package org.ispar.window.services;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;

/**
 * Between the screen and the world, as the last frame drew it. Points are in the stage's units,
 * from the bottom left.
 */
public interface Picking {
    /** A point on the stage, and how far from the camera the thing there is. */
    record Spot(float x, float y, float metres) {}

    /**
     * The nearest object under a point; the player only where nothing else is. For what is held, it
     * is the holder.
     */
    Optional<ObjectGuid> objectAt(float x, float y);

    /**
     * What gets a thing that is dropped at a point: the player wherever its body is, whatever
     * stands behind.
     */
    Optional<ObjectGuid> receiverAt(float x, float y);

    /** The ground or floor under a point. */
    Optional<Position> groundAt(float x, float y);

    /**
     * Where an object is drawn, at a share of its height: 0 is its feet and 1 its top. Empty if it
     * is out of view.
     */
    Optional<Spot> spotOf(ObjectGuid guid, float height);

    /** Where the camera looks, in degrees clockwise from north. */
    float cameraHeading();
}
