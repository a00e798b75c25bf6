package org.ispar.window.land;

import java.util.function.Supplier;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.PassClips;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;
import org.jspecify.annotations.Nullable;

/** Something that the DATs put in a place for good: a tree, a house, a room's walls, a table. */
final class Prop {
    private final AnimationContext context;
    private final Supplier<GpuModels.Order> model;
    private final Frame frame;
    private final float scale;
    private final boolean isIndoors;
    private GpuModels.@Nullable Order order;
    private @Nullable AnimatedModel animated;
    private float east = Float.NaN;
    private float north;

    /** Making it needs no GL; the model is ordered when it is first wanted. */
    Prop(
            AnimationContext context,
            Supplier<GpuModels.Order> model,
            Frame frame,
            float scale,
            boolean isIndoors) {
        this.context = context;
        this.model = model;
        this.frame = frame;
        this.scale = scale;
        this.isIndoors = isIndoors;
    }

    static Prop of(
            AnimationContext context, DataId model, Frame frame, float scale, boolean isIndoors) {
        return new Prop(context, () -> context.gpuModels().order(model), frame, scale, isIndoors);
    }

    GpuModels.Order load() {
        if (order == null) {
            order = model.get();
        }
        return order;
    }

    /** Advances it, and draws it where it is seen. The corner is its landblock's, in the scene. */
    void show(
            FrameContext frameContext,
            float cornerEast,
            float cornerNorth,
            float seconds,
            PassClips clips) {
        if (animated == null) {
            var gpuModel = load().gpuModel();
            if (gpuModel == null) {
                return;
            }
            animated = new AnimatedModel(context, gpuModel);
            animated.scale = scale;
            animated.isIndoors = isIndoors;
            animated.isStatic = true;
        }
        if (cornerEast != east || cornerNorth != north) {
            east = cornerEast;
            north = cornerNorth;
            GpuModel.apply(animated.place.translation(east, north, 0), frame, frameContext.turn);
        }
        animated.advance(seconds, frameContext.turn);
        animated.submitLamps(frameContext);
        animated.submit(frameContext, clips);
    }

    void release() {
        if (animated != null) {
            animated.release();
        }
        if (order != null) {
            order.release();
        }
    }
}
