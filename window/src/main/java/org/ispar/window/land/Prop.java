package org.ispar.window.land;

import org.ispar.core.space.Frame;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;
import org.jspecify.annotations.Nullable;

/** Something that the DATs put in a place for good: a tree, a house, a room's walls, a table. */
final class Prop {
    private final AnimationContext context;
    private final GpuModels.Order order;
    private final Frame frame;
    private final float scale;
    private final boolean isIndoors;
    private @Nullable AnimatedModel animated;
    private float east = Float.NaN;
    private float north;

    Prop(
            AnimationContext context,
            GpuModels.Order order,
            Frame frame,
            float scale,
            boolean isIndoors) {
        this.context = context;
        this.order = order;
        this.frame = frame;
        this.scale = scale;
        this.isIndoors = isIndoors;
    }

    /** The corner is its landblock's, in the scene. */
    void show(FrameContext frameContext, float cornerEast, float cornerNorth, float seconds) {
        if (animated == null) {
            var gpuModel = order.gpuModel();
            if (gpuModel == null) {
                return;
            }
            animated = new AnimatedModel(context, gpuModel);
            animated.scale = scale;
            animated.isIndoors = isIndoors;
        }
        if (cornerEast != east || cornerNorth != north) {
            east = cornerEast;
            north = cornerNorth;
            GpuModel.apply(animated.place.translation(east, north, 0), frame, frameContext.turn);
        }
        animated.advance(seconds, frameContext.turn);
        animated.submit(frameContext);
    }

    void release() {
        if (animated != null) {
            animated.release();
        }
        order.release();
    }
}
