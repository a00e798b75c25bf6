package org.ispar.window.shell;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.actors.RenderPorts;
import org.ispar.window.camera.Orbit;
import org.ispar.window.draw.Renderer;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.scene.Quality;
import org.ispar.window.scene.WorldScene;
import org.ispar.window.showing.ReplayView;
import org.ispar.window.showing.SceneBinding;
import org.ispar.window.showing.ShownWorld;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.runtime.EntitySetup;
import org.ispar.world.runtime.view.EntityView;
import org.joml.Vector3f;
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

    private final GlCounters census = new GlCounters();

    private final Renderer renderer = new Renderer(census);
    private final Orbit orbit;
    private final Vector3f black = new Vector3f();
    private volatile RenderPorts wanted = new RenderPorts();
    private @Nullable RenderPorts staged;
    private @Nullable ShownWorld showing;
    private @Nullable WorldScene scene;
    private long lastNanos;
    private float backdropSeconds;

    SceneHost(Orbit orbit) {
        this.orbit = orbit;
    }

    @Override
    public Rigging rig() {
        var cast = new RenderPorts();
        return new Rigging() {
            @Override
            public EntitySetup attach(EntitySetup setup) {
                return cast.attach(setup);
            }

            @Override
            public void show() {
                wanted = cast;
            }
        };
    }

    @Nullable WorldScene scene() {
        return scene;
    }

    FrameReport report() {
        return new FrameReport(
                census.drawCalls(), census.objects(), scene != null && scene.isSettled());
    }

    void show(@Nullable ShownWorld next) {
        if (scene != null) {
            scene.close();
        }
        showing = next;
        staged = null;
        scene =
                next == null
                        ? null
                        : new WorldScene(
                                renderer,
                                census,
                                next.dats(),
                                next.geometry(),
                                orbit,
                                Gdx.audio instanceof OpenALLwjgl3Audio ? Gdx.audio : null);
    }

    void draw(
            @Nullable WorldSnapshot world, float seconds, Quality quality, int width, int height) {
        census.startFrame();
        boolean isDrawn = world != null && drawWorld(world, seconds, quality, width, height);
        if (showing instanceof ReplayView watching) {
            watching.setHeld(isDrawn && scene != null && scene.isLoading());
        }
        if (!isDrawn) {
            backdropSeconds += BACKDROP_PACE * seconds;
            renderer.begin(width, height, black, false);
            renderer.drawCurtain(1, BACKDROP_BRIGHTNESS, backdropSeconds);
            renderer.end();
        }
    }

    /** Leaves GL fit for the panels, after a frame that was cut short. */
    void abandonFrame() {
        renderer.discard();
        renderer.end();
    }

    @Override
    public void close() {
        show(null);
        renderer.close();
    }

    private boolean drawWorld(
            WorldSnapshot world, float seconds, Quality quality, int width, int height) {
        if (scene == null || showing == null) {
            return false;
        }
        var cast = wanted;
        if (!cast.equals(staged)) {
            staged = cast;
            scene.stage(cast);
        }
        var entities = (EntityView) world.entities();
        float step = Math.clamp((entities.nanos() - lastNanos) / 1e9f, 0f, LONGEST_STEP_SECONDS);
        lastNanos = entities.nanos();
        var selection = world.selection().map(ClientObject::guid).orElse(ObjectGuid.NONE);
        return scene.draw(
                new WorldScene.Moment(entities, selection, showing.gameSeconds(), step),
                seconds,
                quality,
                width,
                height);
    }
}
