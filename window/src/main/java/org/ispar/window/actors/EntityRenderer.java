package org.ispar.window.actors;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.figures.GpuModel;
import org.ispar.window.figures.GpuModels;
import org.ispar.window.puppets.AnimatedModel;
import org.ispar.window.puppets.AnimationContext;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/**
 * One entity on stage: it holds the figure of its latest look, and keeps its puppet in step with
 * the world.
 */
@SuppressWarnings(
        "ReferenceEquality") // States and models are replaced when they change, and are slow to
// compare.
public final class EntityRenderer {
    private static final float FAINTEST = 0.25f;

    private final RenderLease role;
    private final AnimationContext backstage;
    private final DrawnPosition track = new DrawnPosition();
    private @Nullable Model ordered;
    private GpuModels.@Nullable Order awaited;
    private GpuModels.@Nullable Order worn;
    private @Nullable AnimatedModel puppet;
    private @Nullable MotionFeed choreography;
    private @Nullable EntityState state;
    private @Nullable EntityRenderer holder;
    private Setup.@Nullable Mount grip;
    private boolean isPlaced;
    private boolean isInView;

    EntityRenderer(RenderLease role, AnimationContext backstage) {
        this.role = role;
        this.backstage = backstage;
    }

    public ObjectGuid guid() {
        return role.guid;
    }

    /** Null while it is not anywhere to be drawn. */
    public @Nullable AnimatedModel puppet() {
        return isPlaced ? puppet : null;
    }

    /** Whether the last frame showed any of it. */
    public boolean isInView() {
        return isInView;
    }

    /** What holds it, or what holds that; else itself. */
    public EntityRenderer root() {
        return holder == null ? this : holder.root();
    }

    EntityId id() {
        return role.id;
    }

    boolean hasEnded() {
        return role.hasEnded;
    }

    boolean isHeld() {
        return state != null && state.holder() != null;
    }

    /** Takes up its look and its orders. */
    void follow(EntityView world) {
        dress();
        var now = world.state(role.guid);
        now = now != null && now.id().equals(role.id) ? now : null;
        if (now != state && now != null && choreography != null) {
            choreography.follow(now, world.nanos());
        }
        if (now != state) {
            grip = null;
        }
        state = now;
        holder = null;
        isPlaced = false;
        isInView = false;
    }

    void stand(long nanos, FrameContext frame, Predicate<CellId> isShown) {
        if (puppet != null
                && state != null
                && track.place(state.body(), nanos, frame, puppet.place)) {
            var cell = Objects.requireNonNull(track.latest()).cell();
            puppet.isIndoors = cell.isIndoors();
            isPlaced = isShown.test(cell);
        }
    }

    /** Goes into its holder's hand, once that is placed; true if it did so now. */
    boolean mount(Function<ObjectGuid, @Nullable EntityRenderer> actors, FrameContext frame) {
        var attachment = state == null || isPlaced ? null : state.holder();
        var parent = attachment == null ? null : actors.apply(attachment.parent());
        var hand = parent == null ? null : parent.puppet();
        if (puppet == null || attachment == null || hand == null) {
            return false;
        }
        if (grip == null) {
            grip = hand.figure().setup().holdingLocations().find(attachment.location());
        }
        if (grip == null) {
            return false;
        }
        GpuModel.apply(
                hand.frameOf(grip.part(), puppet.place, frame.turn), grip.frame(), frame.turn);
        puppet.isIndoors = hand.isIndoors;
        holder = parent;
        isPlaced = true;
        return true;
    }

    void advance(float seconds, FrameContext frame) {
        if (puppet == null) {
            return;
        }
        for (var cue = role.nextCue(); cue != null; cue = role.nextCue()) {
            cue.accept(puppet);
        }
        puppet.advance(seconds, frame.turn);
    }

    /**
     * Faint if it is between the camera and the player, as the portal that one has just come
     * through is.
     */
    float opacityBefore(FrameContext frame) {
        if (puppet == null) {
            return 1;
        }
        var view = frame.view;
        var offset = puppet.centre(frame.point).sub(view.eye);
        float along = offset.dot(view.ahead);
        float aside = offset.fma(-along, view.ahead).length();
        float clearance =
                Math.max(
                        aside - puppet.figure().size().z * puppet.scale * 0.6f,
                        along + 1.5f - view.eye.distance(view.focus));
        return Math.clamp(FAINTEST + 2 * clearance, FAINTEST, 1f);
    }

    void submit(FrameContext frame, float opacity, float highlight) {
        if (puppet != null && state != null && isPlaced) {
            // What is hidden still shows its particles: a bolt vanishes as it bursts.
            puppet.opacity = isDrawn() ? opacity * (1 - state.look().translucency()) : 0;
            puppet.highlight = highlight;
            puppet.isLit = role.isLit;
            isInView = puppet.submit(frame) && isDrawn();
        }
    }

    void release() {
        Optional.ofNullable(puppet).ifPresent(AnimatedModel::release);
        Optional.ofNullable(awaited).ifPresent(GpuModels.Order::release);
        Optional.ofNullable(worn).ifPresent(GpuModels.Order::release);
    }

    private boolean isDrawn() {
        return state != null && state.isDrawn() && (holder == null || holder.isDrawn());
    }

    /** The old look stays on until the new one is ready. */
    private void dress() {
        var model = role.model;
        if (model != null && model != ordered) {
            var outdated = awaited;
            ordered = model;
            awaited =
                    backstage
                            .figures()
                            .order(
                                    List.of(model.look().setup(), model.look().changes()),
                                    sketcher ->
                                            sketcher.of(
                                                    model.appearance(),
                                                    model.look().alterations()));
            Optional.ofNullable(outdated).ifPresent(GpuModels.Order::release);
        }
        var figure = awaited == null ? null : awaited.figure();
        if (figure != null && model != null) {
            wear(figure, model);
            Optional.ofNullable(worn).ifPresent(GpuModels.Order::release);
            worn = awaited;
            awaited = null;
        }
    }

    private void wear(GpuModel figure, Model model) {
        if (puppet != null) {
            puppet.wear(figure);
            return;
        }
        var look = model.look();
        puppet = new AnimatedModel(backstage, figure);
        puppet.scale = look.scale();
        puppet.setTables(
                model.soundTable(),
                look.defaultScript() == null
                        ? DataId.NONE
                        : model.scriptFor(look.defaultScript(), look.defaultScriptIntensity()));
        choreography = new MotionFeed(puppet.animate(model.motionTable()));
        state = null;
    }
}
