package org.ispar.dat.rooms;

import org.ispar.core.identity.CellId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.interior.CellStruct;
import org.ispar.dat.record.interior.EnvCell;

/** An EnvCell with its shape. Points are in the landblock's space. */
public record Room(EnvCell cell, CellStruct shape) {
    /** A point this near a wall counts as inside, so that no point falls between two rooms. */
    private static final float TOLERANCE = 0.0002f;

    public CellId id() {
        return cell.id();
    }

    public boolean holds(Vector3 point) {
        var local = cell.frame().toInner(point);
        for (var node = shape.cellTree(); node != null; node = node.positive()) {
            if (node.plane() != null && node.plane().distanceTo(local) < -TOLERANCE) {
                return false;
            }
        }
        return local.isFinite();
    }
}
