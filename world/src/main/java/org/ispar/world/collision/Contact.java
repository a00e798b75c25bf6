package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/**
 * A sphere's meeting with a shape.
 *
 * @param away the unit direction from the shape to the sphere
 * @param across the direction that is barred to a walker
 * @param fullness 1 against a face, less against its edge, and negative where it only grazes that
 */
record Contact(Vector3 away, Vector3 across, float fullness) {
    /** A face that a move meets less squarely than this is only grazed. */
    private static final float GRAZING = 0.001f;

    /** The centre is the sphere's before the move. */
    static Contact of(Shape shape, Vector3 centre, Vector3 move) {
        var away = shape.awayFrom(centre);
        var facing = shape.facing(centre);
        return facing.dot(move) < -GRAZING * move.length()
                ? new Contact(away, facing, facing.dot(away))
                : new Contact(away, away, -2);
    }
}
