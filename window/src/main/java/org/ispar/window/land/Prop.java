package org.ispar.window.land;

import org.ispar.core.space.Frame;
import org.ispar.window.draw.Gathering;
import org.ispar.window.figures.Figure;
import org.ispar.window.figures.Figures;
import org.ispar.window.puppets.Backstage;
import org.ispar.window.puppets.Puppet;
import org.jspecify.annotations.Nullable;

/** Something that the DATs put in a place for good: a tree, a house, a room's walls, a table. */
final class Prop {
    private final Backstage backstage;
    private final Figures.Order order;
    private final Frame frame;
    private final float scale;
    private final boolean isIndoors;
    private @Nullable Puppet puppet;
    private float east = Float.NaN;
    private float north;

    Prop(Backstage backstage, Figures.Order order, Frame frame, float scale, boolean isIndoors) {
        this.backstage = backstage;
        this.order = order;
        this.frame = frame;
        this.scale = scale;
        this.isIndoors = isIndoors;
    }

    /** The corner is its landblock's, in the scene. */
    void show(Gathering gathering, float cornerEast, float cornerNorth, float seconds) {
        if (puppet == null) {
            var figure = order.figure();
            if (figure == null) {
                return;
            }
            puppet = new Puppet(backstage, figure);
            puppet.scale = scale;
            puppet.isIndoors = isIndoors;
        }
        if (cornerEast != east || cornerNorth != north) {
            east = cornerEast;
            north = cornerNorth;
            Figure.apply(puppet.place.translation(east, north, 0), frame, gathering.turn);
        }
        puppet.advance(seconds, gathering.turn);
        puppet.submit(gathering);
    }

    void release() {
        if (puppet != null) {
            puppet.release();
        }
        order.release();
    }
}
