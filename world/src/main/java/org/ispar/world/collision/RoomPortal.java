package org.ispar.world.collision;

import org.ispar.core.space.Vector3;
import org.ispar.dat.record.interior.EnvCell;

/**
 * A way out of a room. Cells are given by their number in the landblock, and points in its space.
 */
public final class RoomPortal {
    private final Facet facet;
    private final int from;
    private final int to;
    private final Vector3 outward;

    /** A portal's polygon may face either way, so a point within the room says which way is out. */
    RoomPortal(Facet facet, int from, int to, Vector3 inside) {
        this.facet = facet;
        this.from = from;
        this.to = to;
        this.outward =
                facet.normal()
                        .times(
                                facet.corners().getFirst().minus(inside).dot(facet.normal()) < 0
                                        ? -1
                                        : 1);
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public boolean leadsOutdoors() {
        return to == EnvCell.Portal.OUTDOORS;
    }

    /** The unit direction straight out through it. */
    public Vector3 outward() {
        return outward;
    }

    /** The middle of its lower edge; or its middle, if it lies in a floor or a ceiling. */
    public Vector3 sill() {
        var middle = facet.bounds().middle();
        return isUpright() ? Flat.atHeight(middle, facet.bounds().bottom()) : middle;
    }

    public boolean isUpright() {
        return Math.abs(outward.z()) < Shape.WALKABLE;
    }

    /**
     * Whether it is upright, and large enough to be walked through without the help of a neighbour.
     */
    public boolean isDoorwayFor(Collider collider) {
        var box = facet.bounds();
        return isUpright()
                && Math.hypot(box.east() - box.west(), box.north() - box.south())
                        >= 2 * collider.radius()
                && box.top() - box.bottom() >= collider.high() + collider.radius();
    }

    /** Its polygon as a wall against whatever would come into the room. */
    Facet shutFromOutside() {
        return facet.normal().dot(outward) > 0
                ? facet
                : new Facet(facet.corners().reversed(), outward, facet.bounds());
    }

    Facet facet() {
        return facet;
    }
}
