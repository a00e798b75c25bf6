package org.ispar.world.collision;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * A thick ray, for a camera or a line of sight: a small sphere that flies straight until it meets
 * the land or something solid.
 *
 * @param radius how far it keeps from everything, in metres
 */
public record Probe(CollisionSource atlas, float radius, List<Solid> others) {
    /** Halvings of the last step: a camera that it places doesn't judder. */
    private static final int REFINEMENTS = 7;

    private static final float THINNEST = 0.05f;
    private static final float THICKEST = 1;

    /** Checks the radius. */
    public Probe {
        if (!(radius >= THINNEST && radius <= THICKEST)) {
            throw new IllegalArgumentException(
                    "a probe's radius is from "
                            + THINNEST
                            + " to "
                            + THICKEST
                            + " m, not "
                            + radius);
        }
    }

    /**
     * Where the sphere's centre stops, and in which cell, on its way from a point such as a
     * collider's head.
     */
    public Position cast(Position from, Vector3 offset) {
        int steps = (int) Math.ceil(offset.length() / radius);
        var position = from;
        for (int i = 0; i < steps; i++) {
            var step = offset.times(1f / steps);
            var vicinity =
                    new Vicinity(
                            atlas,
                            others,
                            position.cell(),
                            Box.at(position.origin()).grown(2 * radius, 2 * radius, 2 * radius));
            var cell = cellAfter(vicinity, position, step);
            if (cell == null) {
                return upTo(vicinity, position, step);
            }
            position = vicinity.position(cell, position.origin().plus(step), from);
        }
        return position;
    }

    private Position upTo(Vicinity vicinity, Position from, Vector3 blocked) {
        var free = Vector3.ZERO;
        var cell = from.cell();
        var part = blocked;
        for (int i = 0; i < REFINEMENTS; i++) {
            part = part.times(0.5f);
            var next = cellAfter(vicinity, from, free.plus(part));
            if (next != null) {
                free = free.plus(part);
                cell = next;
            }
        }
        return vicinity.position(cell, from.origin().plus(free), from);
    }

    private @Nullable CellId cellAfter(Vicinity vicinity, Position from, Vector3 step) {
        var centre = from.origin().plus(step);
        for (var shape : vicinity.shapes()) {
            float gap = shape.gapTo(centre);
            if (gap < radius && gap < shape.gapTo(from.origin())) {
                return null;
            }
        }
        var cell = vicinity.cellOf(centre, radius, from.cell());
        var land = cell != null && cell.isOutdoors() ? vicinity.landAt(centre) : null;
        boolean grounded =
                land != null && centre.z() - radius < land.height() && step.dot(land.normal()) < 0;
        return grounded ? null : cell;
    }
}
