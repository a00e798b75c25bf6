package org.ispar.window.entities;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.rooms.CellVisibility;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/** The renderers of the world that is shown. For the render thread. */
public final class EntityRenderers implements AutoCloseable {
    private final RenderPorts ports;
    private final AnimationContext context;
    private final List<EntityRenderer> renderers = new ArrayList<>();
    private final List<EntityRenderer> held = new ArrayList<>();
    private final Map<EntityId, EntityRenderer> byEntity = new HashMap<>();
    private final Function<ObjectGuid, @Nullable EntityRenderer> finder = this::find;
    private EntityView world = EntityView.EMPTY;

    public EntityRenderers(RenderPorts ports, AnimationContext context) {
        this.ports = ports;
        ports.startOver();
        this.context = context;
    }

    /** Not to be changed or kept. */
    public List<EntityRenderer> renderers() {
        return renderers;
    }

    public @Nullable EntityRenderer find(ObjectGuid guid) {
        var entity = world.state(guid);
        return entity == null ? null : byEntity.get(entity.id());
    }

    /**
     * Brings every entity to a moment of the world. Those in a cell that isn't shown go on unseen.
     */
    public void advance(EntityView now, float seconds, FrameContext frame, CellVisibility cells) {
        world = now;
        addAndRemove();
        held.clear();
        for (int i = 0; i < renderers.size(); i++) {
            var renderer = renderers.get(i);
            try {
                step(renderer, seconds, frame, cells);
            } catch (RuntimeException e) {
                // It costs this frame and this renderer, but not every frame to come.
                remove(i);
                throw e;
            }
        }
        // What is held by something that is itself held may need another round.
        for (boolean anyAttached = true; anyAttached; ) {
            anyAttached = false;
            for (int i = 0; i < held.size(); i++) {
                anyAttached |= held.get(i).attach(finder, frame);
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
        var player = find(world.player());
        var target = find(selection);
        float ownOpacity =
                player == null || target == null || target.root().equals(player)
                        ? playerOpacity
                        : Math.min(playerOpacity, player.opacityBefore(frame, target));
        for (int i = 0; i < renderers.size(); i++) {
            var renderer = renderers.get(i);
            var root = renderer.root().guid();
            renderer.submit(
                    frame,
                    root.equals(world.player()) ? ownOpacity : renderer.root().opacityBefore(frame),
                    root.equals(selection) ? 1 : 0);
        }
    }

    @Override
    public void close() {
        renderers.forEach(EntityRenderer::release);
        renderers.clear();
        byEntity.clear();
    }

    private void step(
            EntityRenderer renderer, float seconds, FrameContext frame, CellVisibility cells) {
        renderer.follow(world);
        if (renderer.isHeld()) {
            held.add(renderer);
        } else {
            renderer.place(world, frame, cells);
            renderer.advance(seconds, frame);
        }
    }

    private void remove(int index) {
        Collections.swap(renderers, index, renderers.size() - 1);
        var renderer = renderers.removeLast();
        byEntity.remove(renderer.id(), renderer);
        renderer.release();
    }

    private void addAndRemove() {
        for (int i = renderers.size() - 1; i >= 0; i--) {
            var renderer = renderers.get(i);
            if (renderer.hasEnded()) {
                remove(i);
            }
        }
        var added = ports.takeAdded();
        for (int i = 0; i < added.size(); i++) {
            var renderer = new EntityRenderer(added.get(i), context);
            renderers.add(renderer);
            byEntity.put(renderer.id(), renderer);
        }
    }
}
