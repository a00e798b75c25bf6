package org.ispar.world.motion;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.jspecify.annotations.Nullable;

/** What planning a body's way needs to know of the rest of the world. */
public interface MotionContext {
    LoadedGround ground();

    /** Where an object is, if it is known and anywhere. */
    @Nullable Position positionOf(ObjectGuid guid, long nanos);

    /** How far an object's edge is from its middle, in metres. */
    float radiusOf(ObjectGuid guid);
}
