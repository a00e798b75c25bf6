package org.ispar.window.actors;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.puppets.AnimationContext;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/** The actors of the world that is shown. For the render thread. */
public final class EntityRenderers implements AutoCloseable {
    private final RenderPorts cast;
    private final AnimationContext backstage;
    private final List<EntityRenderer> actors = new ArrayList<>();
    private final List<EntityRenderer> held = new ArrayList<>();
    private final Map<EntityId, EntityRenderer> byEntity = new HashMap<>();
    private final Function<ObjectGuid, @Nullable EntityRenderer> finder = this::find;
    private EntityView world = EntityView.EMPTY;

    public EntityRenderers(RenderPorts cast, AnimationContext backstage) {
        this.cast = cast;
        this.backstage = backstage;
    }

    /** Not to be changed or kept. */
    public List<EntityRenderer> actors() {
        return actors;
    }

    public @Nullable EntityRenderer find(ObjectGuid guid) {
        var entity = world.state(guid);
        return entity == null ? null : byEntity.get(entity.id());
    }

    /** Brings everyone to a moment of the world. Those in a cell that isn't shown go on unseen. */
    public void advance(
            EntityView now, float seconds, FrameContext frame, Predicate<CellId> isShown) {
        world = now;
        recast();
        held.clear();
        for (int i = 0; i < actors.size(); i++) {
            var actor = actors.get(i);
            try {
                step(actor, seconds, frame, isShown);
            } catch (RuntimeException e) {
                // It costs this frame and this actor, but not every frame to come.
                dismiss(i);
                throw e;
            }
        }
        // What is held by something that is itself held may need another round.
        for (boolean anyMounted = true; anyMounted; ) {
            anyMounted = false;
            for (int i = 0; i < held.size(); i++) {
                anyMounted |= held.get(i).mount(finder, frame);
            }
        }
        for (int i = 0; i < held.size(); i++) {
            held.get(i).advance(seconds, frame);
        }
    }

    /**
     * The player and what it holds may be faded, for a camera that is pressed against it; so is
     * whatever hides the player.
     */
    public void submit(FrameContext frame, ObjectGuid selection, float playerOpacity) {
        for (int i = 0; i < actors.size(); i++) {
            var actor = actors.get(i);
            var root = actor.root().guid();
            actor.submit(
                    frame,
                    root.equals(world.player()) ? playerOpacity : actor.root().opacityBefore(frame),
                    root.equals(selection) ? 1 : 0);
        }
    }

    @Override
    public void close() {
        actors.forEach(EntityRenderer::release);
        actors.clear();
        byEntity.clear();
    }

    private void step(
            EntityRenderer actor, float seconds, FrameContext frame, Predicate<CellId> isShown) {
        actor.follow(world);
        if (actor.isHeld()) {
            held.add(actor);
        } else {
            actor.stand(world.nanos(), frame, isShown);
            actor.advance(seconds, frame);
        }
    }

    private void dismiss(int index) {
        Collections.swap(actors, index, actors.size() - 1);
        var actor = actors.removeLast();
        byEntity.remove(actor.id(), actor);
        actor.release();
    }

    private void recast() {
        for (int i = actors.size() - 1; i >= 0; i--) {
            var actor = actors.get(i);
            if (actor.hasEnded()) {
                dismiss(i);
            }
        }
        var newcomers = cast.takeNewcomers();
        for (int i = 0; i < newcomers.size(); i++) {
            var actor = new EntityRenderer(newcomers.get(i), backstage);
            actors.add(actor);
            byEntity.put(actor.id(), actor);
        }
    }
}
