package org.ispar.practice.assets.shape;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;

/** What a face is covered with. */
public interface FaceMaterial {
    /** A place on a texture. */
    record Texel(float u, float v) {}

    DataId surface();

    /** Its colour from afar. */
    int rgb();

    /** The place on the texture for a point of a face. */
    Texel texelAt(Vector3 point, Vector3 normal);

    /** Whether its texture is laid beyond 0 to 1. */
    default boolean repeats() {
        return false;
    }
}
