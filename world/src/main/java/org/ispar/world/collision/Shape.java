package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/** The least part of something solid. Each method takes the centre of a sphere that meets it. */
sealed interface Shape permits Facet, SolidCylinder, SolidSphere {
    /** Ground is walkable if its normal rises at least this much. */
    float WALKABLE = 0.6642f;

    Box bounds();

    Shape movedBy(Vector3 offset);

    /** Metres from its surface: negative inside it, and infinite behind a face. */
    float gapTo(Vector3 centre);

    /** Whether a sphere overlaps it, from any side. */
    default boolean touches(Vector3 centre, float radius) {
        return gapTo(centre) < radius;
    }

    /** The unit direction from where it touches the sphere to the centre. */
    Vector3 awayFrom(Vector3 centre);

    /** The direction that it faces there, which a walker slides across. */
    default Vector3 facing(Vector3 centre) {
        return awayFrom(centre);
    }

    /** Which way the part that bears a sphere faces. */
    default Vector3 slope() {
        return Flat.UP;
    }

    /** The height of the centre if the sphere stood on it here; NaN if it can't. */
    float restingHeight(Vector3 centre, float radius);

    /** The way on the map from its nearest part to the centre; zero right above it. */
    Vector3 overhang(Vector3 centre);
}
