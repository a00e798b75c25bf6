package org.ispar.window.land;

import org.ispar.core.space.Frame;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.figures.GpuModel;
import org.ispar.window.figures.GpuModels;
import org.ispar.window.puppets.AnimatedModel;
import org.ispar.window.puppets.AnimationContext;
import org.jspecify.annotations.Nullable;

/** Something that the DATs put in a place for good: a tree, a house, a room's walls, a table. */
final class Prop {
    private final AnimationContext backstage;
    private final GpuModels.Order order;
    private final Frame frame;
    private final float scale;
    private final boolean isIndoors;
    private @Nullable AnimatedModel puppet;
    private float east = Float.NaN;
    private float north;

    Prop(
            AnimationContext backstage,
            GpuModels.Order order,
            Frame frame,
            float scale,
            boolean isIndoors) {
        this.backstage = backstage;
        this.order = order;
        this.frame = frame;
        this.scale = scale;
        this.isIndoors = isIndoors;
    }

    /** The corner is its landblock's, in the scene. */
    void show(FrameContext gathering, float cornerEast, float cornerNorth, float seconds) {
        if (puppet == null) {
            var figure = order.figure();
            if (figure == null) {
                return;
            }
            puppet = new AnimatedModel(backstage, figure);
            puppet.scale = scale;
            puppet.isIndoors = isIndoors;
        }
        if (cornerEast != east || cornerNorth != north) {
            east = cornerEast;
            north = cornerNorth;
            GpuModel.apply(puppet.place.translation(east, north, 0), frame, gathering.turn);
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
