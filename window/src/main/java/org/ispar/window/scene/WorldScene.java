package org.ispar.window.scene;

import com.badlogic.gdx.Audio;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.dat.Dats;
import org.ispar.dat.record.land.Region;
import org.ispar.window.actors.EntityRenderers;
import org.ispar.window.actors.RenderPorts;
import org.ispar.window.camera.Camera;
import org.ispar.window.camera.Orbit;
import org.ispar.window.camera.Picker;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Lighting;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.figures.BackgroundLoader;
import org.ispar.window.figures.GpuModels;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.land.DrawnLandscape;
import org.ispar.window.puppets.AnimationContext;
import org.ispar.window.sky.SkyRenderer;
import org.ispar.window.sound.Ambience;
import org.ispar.window.sound.DeviceSpeaker;
import org.ispar.window.sound.Speaker;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/**
 * Draws the worlds of one set of DATs. All that it has put on the GPU goes when it is closed. For
 * the render thread.
 */
public final class WorldScene implements AutoCloseable {
    /**
     * Of each frame, for uploading what has been decoded; more while portal space hides the view.
     */
    private static final long UPLOAD_NANOS = 3_000_000;

    private static final long HIDDEN_UPLOAD_NANOS = 30_000_000;
    private static final float USUAL_HEAD = 1.7f;
    private static final float LOWEST_SUN = 0.1f;

    /** Time in the shaders starts again after this, before a float would coarsen. */
    private static final float CLOCK_SECONDS = 3600;

    /**
     * One frame's world.
     *
     * @param gameSeconds the game's clock, or NaN
     * @param seconds of the world's time since the last frame, which a paused replay has none of
     */
    public record Moment(
            EntityView entities, ObjectGuid selection, double gameSeconds, float seconds) {}

    private final Renderer renderer;
    private final BackgroundLoader workshop = new BackgroundLoader();
    private final Viewpoint view = new Viewpoint();
    private final Lighting lighting = new Lighting();
    private final PortalFade curtain = new PortalFade();
    private final FrameContext frame;
    private final AnimationContext backstage;
    private final DrawnLandscape country;
    private final SkyRenderer heavens;
    private final Camera camera;
    private final Marker marker;
    private final Ambience ambience;
    private final Predicate<CellId> isShown;
    private EntityRenderers troupe;
    private Picker picker;
    private float clock;
    private float wallClock;
    private int idleFrames;

    /** Without audio it is silent. */
    public WorldScene(
            Renderer renderer,
            GlCounters census,
            Dats dats,
            CollisionCache geometry,
            Orbit orbit,
            @Nullable Audio audio) {
        this.renderer = renderer;
        var figures = new GpuModels(census, workshop, dats);
        var speaker =
                audio == null ? Speaker.SILENT : new DeviceSpeaker(audio, dats, workshop, view);
        frame = new FrameContext(view, renderer.list(), lighting);
        backstage = new AnimationContext(dats, figures, speaker, new SplittableRandom());
        heavens = new SkyRenderer(dats.get(Region.class, Region.ID), figures);
        country = new DrawnLandscape(backstage, workshop, census);
        camera = new Camera(geometry, workshop, orbit);
        marker = new Marker(figures);
        ambience = new Ambience(speaker);
        isShown = country::shows;
        troupe = new EntityRenderers(new RenderPorts(), backstage);
        picker = new Picker(view, camera, troupe);
    }

    /** Draws the entities that come through these ports, in place of any others. */
    public void stage(RenderPorts cast) {
        troupe.close();
        troupe = new EntityRenderers(cast, backstage);
        picker = new Picker(view, camera, troupe);
    }

    public Picker picker() {
        return picker;
    }

    /** Whether portal space hides a place that is still being loaded. */
    public boolean isLoading() {
        return curtain.isAwaitingLand();
    }

    /** Whether the world is in plain view, and nothing that it needs is still being decoded. */
    public boolean isSettled() {
        return curtain.share() == 0 && idleFrames > 1 && workshop.isIdle();
    }

    /**
     * Draws a frame; false if the player is nowhere, so that there was nothing to draw.
     *
     * @param wallSeconds since the last frame
     */
    public boolean draw(Moment now, float wallSeconds, Quality quality, int width, int height) {
        workshop.deliver(curtain.share() == 1 ? HIDDEN_UPLOAD_NANOS : UPLOAD_NANOS);
        var entities = now.entities();
        var player = entities.state(entities.player());
        var place = player == null ? null : player.body().drawnAt(entities.nanos());
        var origin = entities.origin().centre();
        if (player == null || place == null || origin == null) {
            country.clear();
            troupe.advance(entities, 0, frame, isShown);
            camera.forget();
            curtain.drop();
            return false;
        }
        clock = (clock + now.seconds()) % CLOCK_SECONDS;
        wallClock = (wallClock + wallSeconds) % CLOCK_SECONDS;
        backstage.speaker().setVolume(quality.volume());
        view.setOrigin(origin);
        if (camera.follow(place, headOf(player), wallSeconds, view)) {
            curtain.drop();
            idleFrames = 0;
        }
        view.update(width / (float) height);
        country.lookFrom(
                place.cell(),
                Objects.requireNonNullElse(camera.cell(), place.cell()),
                quality.landblocksAround(),
                view);
        light(now.gameSeconds(), quality);
        troupe.advance(entities, now.seconds(), frame, isShown);
        ambience.advance(now.seconds(), country.ambienceAt(place));
        idleFrames =
                workshop.isIdle()
                                && player.model() != null
                                && entities.land().has(place.cell().landblock())
                        ? Math.min(idleFrames + 1, 2)
                        : 0;
        curtain.advance(wallSeconds, player.state().hasAny(PhysicsState.HIDDEN), idleFrames > 1);
        paint(now, quality, width, height);
        return true;
    }

    @Override
    public void close() {
        workshop.close();
        troupe.close();
        country.close();
        heavens.close();
        marker.close();
        backstage.speaker().close();
    }

    private static float headOf(EntityState player) {
        var model = player.model();
        return model == null || model.isPlaceholder()
                ? USUAL_HEAD
                : model.setup().body().height() * player.look().scale();
    }

    private void light(double gameSeconds, Quality quality) {
        heavens.setTime(gameSeconds);
        heavens.light(lighting, quality.landblocksAround() * (float) LandblockId.SIZE);
        if (country.isOpenAirSeen()) {
            lighting.roomAmbient.set(0.2f, 0.2f, 0.21f).fma(0.3f, lighting.ambient);
        } else {
            lighting.roomAmbient.set(0.29f, 0.31f, 0.37f);
            lighting.fog.set(0.01f, 0.01f, 0.02f);
            lighting.fogStart = 15;
            lighting.fogEnd = 140;
        }
        view.setRange(lighting.fogEnd);
        lighting.clearLamps();
    }

    private void paint(Moment now, Quality quality, int width, int height) {
        boolean isHidden = curtain.share() == 1;
        boolean isOutside = country.isOpenAirSeen();
        renderer.begin(width, height, lighting.fog, quality.isSmooth() && !isHidden);
        if (isOutside && !isHidden) {
            renderer.light(view, lighting, clock, false);
            heavens.draw(frame, renderer, clock);
        }
        country.submit(frame, now.seconds());
        troupe.submit(frame, now.selection(), Math.clamp((camera.metres() - 0.5f) * 2, 0f, 1f));
        mark(now);
        if (isHidden) {
            renderer.discard();
        } else {
            renderer.light(
                    view,
                    lighting,
                    clock,
                    quality.hasShadows() && isOutside && lighting.towardsSun.z > LOWEST_SUN);
            renderer.drawOpaque();
            country.drawGround(renderer, view);
            renderer.drawBlended();
        }
        if (curtain.share() > 0) {
            renderer.drawCurtain(curtain.share(), 1, wallClock);
        }
        renderer.end();
    }

    private void mark(Moment now) {
        var selected = troupe.find(now.selection());
        var puppet = selected == null ? null : selected.puppet();
        var state = now.entities().state(now.selection());
        var place = state == null ? null : state.place();
        if (puppet != null && puppet.opacity > 0 && place != null) {
            marker.submit(
                    frame, puppet, puppet.isIndoors ? null : country.groundOf(place.cell()), clock);
        }
    }
}
