package org.ispar.window.entities;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.PassClips;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;
import org.ispar.window.rooms.CellVisibility;
import org.ispar.world.runtime.content.Land;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityTable;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/**
 * Draws one entity: it holds the GPU model of its latest look, and keeps its animation and place in
 * step with the world.
 */
// States and models are replaced when they change, and are slow to compare.
@SuppressWarnings("ReferenceEquality")
public final class EntityRenderer {
    private static final float FAINTEST = 0.25f;

    private final RenderLease lease;
    private final AnimationContext context;
    private final DrawnPosition position = new DrawnPosition();
    private final PassClips clips = new PassClips();
    private @Nullable Model ordered;
    private GpuModels.@Nullable Order pending;
    private GpuModels.@Nullable Order current;
    private @Nullable AnimatedModel animated;
    private @Nullable MotionFeed motionFeed;
    private @Nullable EntityState state;
    private @Nullable EntityRenderer holder;
    private Setup.@Nullable Mount grip;
    private Land land = Land.NONE;
    private EntityTable table = EntityTable.EMPTY;
    private boolean isVisible;
    private boolean isPlaced;
    private boolean isInView;

    EntityRenderer(RenderLease lease, AnimationContext context) {
        this.lease = lease;
        this.context = context;
    }

    public ObjectGuid guid() {
        return lease.guid;
    }

    /** Null while it is not anywhere to be drawn. */
    public @Nullable AnimatedModel animated() {
        return isPlaced ? animated : null;
    }

    /** Whether the last frame showed any of it. */
    public boolean isInView() {
        return isInView;
    }

    /** Where on the screen it is seen. */
    public PassClips clips() {
        return root().clips;
    }

    /** What holds it, or what holds that; else itself. */
    public EntityRenderer root() {
        return holder == null ? this : holder.root();
    }

    EntityId id() {
        return lease.id;
    }

    boolean hasEnded() {
        return lease.hasEnded;
    }

    boolean isHeld() {
        return state != null && state.holder() != null;
    }

    /** Takes up the entity's latest look, motion and state. */
    void follow(EntityView world) {
        updateModel();
        var now = world.state(lease.guid);
        now = now != null && now.id().equals(lease.id) ? now : null;
        if (now != state && now != null && motionFeed != null) {
            motionFeed.follow(now, world.nanos());
        }
        if (now != state
                || world.land() != land
                || (now != null && now.holder() != null && world.table() != table)) {
            isVisible = now != null && world.isVisible(now);
            grip = now == null ? null : world.gripOf(now);
            land = world.land();
            table = world.table();
        }
        state = now;
        holder = null;
        isPlaced = false;
        isInView = false;
    }

    /** Places what is in the world by itself. */
    void place(EntityView world, FrameContext frame, CellVisibility cells) {
        if (animated != null
                && state != null
                && world.origin().isKnown()
                && position.place(world, state, frame, animated.place)) {
            var cell = Objects.requireNonNull(position.latest()).cell();
            animated.isIndoors = cell.isIndoors();
            isPlaced = cells.isNear(cell);
            if (isPlaced) {
                cells.locate(cell, animated.centre(frame.point), animated.radius(), clips);
            }
        }
    }

    /** Goes into its holder's hand, once that is placed; true if it did so now. */
    boolean attach(Function<ObjectGuid, @Nullable EntityRenderer> renderers, FrameContext frame) {
        var attachment = state == null || isPlaced ? null : state.holder();
        var parent = attachment == null ? null : renderers.apply(attachment.parent());
        var parentModel = parent == null ? null : parent.animated();
        if (animated == null || parentModel == null || grip == null) {
            return false;
        }
        GpuModel.apply(
                parentModel.frameOf(grip.part(), animated.place, frame.turn),
                grip.frame(),
                frame.turn);
        animated.isIndoors = parentModel.isIndoors;
        holder = parent;
        isPlaced = true;
        return true;
    }

    void advance(float seconds, FrameContext frame) {
        if (animated == null) {
            return;
        }
        for (var effect = lease.nextEffect(); effect != null; effect = lease.nextEffect()) {
            effect.accept(animated);
        }
        animated.advance(seconds, frame.turn);
    }

    /**
     * Faint if it is between the camera and the player, as the portal that one has just come
     * through is.
     */
    float opacityBefore(FrameContext frame) {
        if (animated == null) {
            return 1;
        }
        var view = frame.view;
        var offset = animated.centre(frame.point).sub(view.eye);
        float along = offset.dot(view.ahead);
        float aside = offset.fma(-along, view.ahead).length();
        float clearance =
                Math.max(
                        aside - animated.gpuModel().size().z * animated.scale * 0.6f,
                        along + 1.5f - view.eye.distance(view.focus));
        return Math.clamp(FAINTEST + 2 * clearance, FAINTEST, 1f);
    }

    /**
     * Faint if it is between the camera and another, as the player's body is when it faces its
     * target.
     */
    float opacityBefore(FrameContext frame, EntityRenderer other) {
        if (animated == null || other.animated == null) {
            return 1;
        }
        var eye = frame.view.eye;
        var line = other.animated.centre(frame.point).sub(eye);
        float length = line.length();
        float x = line.x / length;
        float y = line.y / length;
        float z = line.z / length;
        var offset = animated.centre(frame.point).sub(eye);
        float along = offset.dot(x, y, z);
        if (!(along > 0 && along < length)) {
            return 1;
        }
        offset.sub(along * x, along * y, along * z);
        // A body is about half as wide as it is high.
        float clearance =
                Math.max(
                        (float) Math.hypot(offset.x, offset.y) - animated.height() / 4,
                        Math.abs(offset.z) - animated.height() * 0.6f);
        return Math.clamp(FAINTEST + 4 * clearance, FAINTEST, 1f);
    }

    void submit(FrameContext frame, float opacity, float highlight) {
        if (animated != null && state != null && isPlaced) {
            // What is hidden still shows its particles: a bolt vanishes as it bursts.
            animated.opacity = isVisible ? opacity * (1 - state.look().translucency()) : 0;
            animated.highlight = highlight;
            animated.isLit = lease.isLit;
            animated.submitLamps(frame);
            isInView = animated.submit(frame, clips()) && isVisible;
        }
    }

    void release() {
        Optional.ofNullable(animated).ifPresent(AnimatedModel::release);
        Optional.ofNullable(pending).ifPresent(GpuModels.Order::release);
        Optional.ofNullable(current).ifPresent(GpuModels.Order::release);
    }

    /** The old look stays on until the new one is ready. */
    private void updateModel() {
        var model = lease.model;
        if (model != null && model != ordered) {
            var outdated = pending;
            ordered = model;
            pending =
                    context.gpuModels()
                            .order(
                                    List.of(model.look().setup(), model.look().changes()),
                                    decoder ->
                                            decoder.of(
                                                    model.appearance(),
                                                    model.look().alterations()));
            Optional.ofNullable(outdated).ifPresent(GpuModels.Order::release);
        }
        var gpuModel = pending == null ? null : pending.gpuModel();
        if (gpuModel != null && model != null) {
            setModel(gpuModel, model);
            Optional.ofNullable(current).ifPresent(GpuModels.Order::release);
            current = pending;
            pending = null;
        }
    }

    private void setModel(GpuModel gpuModel, Model model) {
        if (animated != null) {
            animated.setGpuModel(gpuModel);
            return;
        }
        var look = model.look();
        animated = new AnimatedModel(context, gpuModel);
        animated.scale = look.scale();
        animated.setTables(
                model.soundTable(),
                look.defaultScript() == null
                        ? DataId.NONE
                        : model.scriptFor(look.defaultScript(), look.defaultScriptIntensity()));
        motionFeed = new MotionFeed(animated.animate(model.motionTable()));
        state = null;
    }
}
