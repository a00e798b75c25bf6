package org.ispar.window.app;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.dat.Dats;
import org.ispar.window.camera.Orbit;
import org.ispar.window.draw.Renderer;
import org.ispar.window.entities.RenderPorts;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.scene.FigureScene;
import org.ispar.window.scene.Quality;
import org.ispar.window.scene.WorldScene;
import org.ispar.window.services.FrameReport;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.SceneBinding;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.runtime.EntitySetup;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a scene for whatever is shown, and draws it; or portal space, dimmed, when there is
 * nothing.
 */
final class SceneHost implements SceneBinding, AutoCloseable {
    private static final float BACKDROP_BRIGHTNESS = 0.55f;
    private static final float BACKDROP_PACE = 0.15f;

    /** After a stall, animations go on from where they were. */
    private static final float LONGEST_STEP_SECONDS = 0.25f;

    private final GlCounters counters = new GlCounters();

    private final Renderer renderer = new Renderer(counters);
    private final Orbit orbit;

    private volatile RenderPorts wantedPorts = new RenderPorts();
    private @Nullable RenderPorts drawnPorts;
    private @Nullable ShownWorld shownWorld;
    private @Nullable WorldScene scene;
    private long lastNanos;
    private float backdropSeconds;

    SceneHost(Orbit orbit) {
        this.orbit = orbit;
    }

    @Override
    public WorldPorts newPorts() {
        var ports = new RenderPorts();
        return new WorldPorts() {
            @Override
            public EntitySetup attach(EntitySetup setup) {
                return ports.attach(setup);
            }

            @Override
            public void show() {
                wantedPorts = ports;
            }
        };
    }

    @Nullable WorldScene scene() {
        return scene;
    }

    FigureScene newFigureScene(Dats dats) {
        return new FigureScene(renderer, counters, dats);
    }

    FrameReport report() {
        return new FrameReport(
                counters.drawCalls(),
                counters.instances(),
                counters.objects(),
                scene != null && scene.isSettled());
    }

    void show(@Nullable ShownWorld next) {
        if (scene != null) {
            scene.close();
        }
        shownWorld = next;
        drawnPorts = null;
        scene =
                next == null
                        ? null
                        : new WorldScene(
                                renderer,
                                counters,
                                next.dats(),
                                next.geometry(),
                                orbit,
                                Gdx.audio instanceof OpenALLwjgl3Audio ? Gdx.audio : null);
    }

    /** Draws the past, if there is one to show, or else the present. */
    void draw(
            @Nullable WorldSnapshot present,
            @Nullable ReplayView past,
            float seconds,
            Quality quality,
            int width,
            int height) {
        counters.startFrame();
        var world = past == null ? present : past.world();
        boolean isDrawn = world != null && drawWorld(world, seconds, quality, width, height);
        if ((past == null ? shownWorld : past) instanceof ReplayView replay) {
            replay.setHeld(isDrawn && scene != null && scene.isLoading());
        }
        if (!isDrawn) {
            backdropSeconds += BACKDROP_PACE * seconds;
            renderer.begin(width, height, false);
            renderer.drawPortalSpace(1, BACKDROP_BRIGHTNESS, backdropSeconds);
            renderer.end();
        }
    }

    /** Leaves GL fit for the panels, after a frame that was cut short. */
    void abandonFrame() {

        renderer.end();
    }

    @Override
    public void close() {
        show(null);
        renderer.close();
    }

    private boolean drawWorld(
            WorldSnapshot world, float seconds, Quality quality, int width, int height) {
        if (scene == null || shownWorld == null) {
            return false;
        }
        var ports = wantedPorts;
        if (!ports.equals(drawnPorts)) {
            drawnPorts = ports;
            scene.setPorts(ports);
        }
        var entities = (EntityView) world.entities();
        float step = Math.clamp((entities.nanos() - lastNanos) / 1e9f, 0f, LONGEST_STEP_SECONDS);
        lastNanos = entities.nanos();
        var selection = world.selection().map(ClientObject::guid).orElse(ObjectGuid.NONE);
        scene.setFoggy(!world.player().option(CharacterOption.DISABLE_DISTANCE_FOG));
        return scene.draw(
                new WorldScene.Moment(entities, selection, shownWorld.gameSeconds(), step),
                seconds,
                quality,
                width,
                height);
    }
}
