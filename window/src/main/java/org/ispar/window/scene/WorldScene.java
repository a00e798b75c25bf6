package org.ispar.window.scene;

import com.badlogic.gdx.Audio;
import java.util.Objects;
import java.util.SplittableRandom;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.dat.Dats;
import org.ispar.dat.record.land.Region;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.camera.Camera;
import org.ispar.window.camera.Orbit;
import org.ispar.window.camera.Picker;
import org.ispar.window.draw.DrawPass;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Lighting;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.entities.EntityRenderers;
import org.ispar.window.entities.RenderPorts;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.land.DrawnLandscape;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.models.GpuModels;
import org.ispar.window.sky.SkyRenderer;
import org.ispar.window.sky.SkyTime;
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
    private static final long UPLOAD_NANOS = 500_000;

    private static final long HIDDEN_UPLOAD_NANOS = 30_000_000;
    private static final float USUAL_HEAD = 1.7f;
    private static final float LOWEST_SUN = 0.1f;
    private static final float CLEAR_SHARE = 0.9f;
    private static final float DUNGEON_AMBIENT = 0.2f;

    /** As by day in retail, where no fog shows in a dungeon. */
    private static final float DUNGEON_FOG_START = 150;

    private static final float DUNGEON_FOG_END = 600;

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
    private final BackgroundLoader loader = new BackgroundLoader();
    private final Viewpoint view = new Viewpoint();
    private final Lighting lighting = new Lighting();
    private final PortalFade portalFade = new PortalFade();
    private final FrameContext frame;
    private final AnimationContext context;
    private final DrawnLandscape landscape;
    private final SkyTime time;
    private final SkyRenderer sky;
    private final Camera camera;
    private final Marker marker;
    private final Ambience ambience;

    private EntityRenderers entityRenderers;
    private Picker picker;
    private float clock;
    private float wallClock;
    private int idleFrames;
    private boolean isFoggy = true;

    /** Without audio it is silent. */
    public WorldScene(
            Renderer renderer,
            GlCounters counters,
            Dats dats,
            CollisionCache geometry,
            Orbit orbit,
            @Nullable Audio audio) {
        this.renderer = renderer;
        var gpuModels = new GpuModels(counters, loader, dats);
        var speaker = audio == null ? Speaker.SILENT : new DeviceSpeaker(audio, dats, loader, view);
        frame = new FrameContext(view, renderer, lighting);
        context = new AnimationContext(dats, gpuModels, speaker, new SplittableRandom());
        time = new SkyTime(dats.get(Region.class, Region.ID));
        sky = new SkyRenderer(time, gpuModels);
        landscape = new DrawnLandscape(context, loader, counters, view);
        camera = new Camera(geometry, loader, orbit);
        marker = new Marker(gpuModels);
        ambience = new Ambience(speaker);

        entityRenderers = new EntityRenderers(new RenderPorts(), context);
        picker = new Picker(view, camera, entityRenderers);
    }

    /** Draws the entities that come through these ports, in place of any others. */
    public void setPorts(RenderPorts ports) {
        entityRenderers.close();
        entityRenderers = new EntityRenderers(ports, context);
        picker = new Picker(view, camera, entityRenderers);
    }

    /** Without the weather's fog, there is only enough to hide where the loaded land ends. */
    public void setFoggy(boolean foggy) {
        isFoggy = foggy;
    }

    public Picker picker() {
        return picker;
    }

    /** Whether portal space hides a place that is still being loaded. */
    public boolean isLoading() {
        return portalFade.isAwaitingLand();
    }

    /** Whether the world is in plain view, and nothing that it needs is still being decoded. */
    public boolean isSettled() {
        return portalFade.share() == 0 && idleFrames > 1 && loader.isIdle();
    }

    /**
     * Draws a frame; false if the player is nowhere, so that there was nothing to draw.
     *
     * @param wallSeconds since the last frame
     */
    public boolean draw(Moment now, float wallSeconds, Quality quality, int width, int height) {
        loader.deliver(portalFade.share() == 1 ? HIDDEN_UPLOAD_NANOS : UPLOAD_NANOS);
        var entities = now.entities();
        view.setOrigin(entities.origin());
        var player = entities.state(entities.player());
        var place = player == null ? null : entities.drawnAt(player, entities.nanos());
        if (player == null || place == null || !entities.origin().isKnown()) {
            landscape.clear();

            entityRenderers.advance(entities, 0, frame, landscape);
            camera.forget();
            portalFade.drop();
            return false;
        }
        clock = (clock + now.seconds()) % CLOCK_SECONDS;
        wallClock = (wallClock + wallSeconds) % CLOCK_SECONDS;
        context.speaker().setVolume(quality.volume());
        if (camera.follow(place, headOf(player), wallSeconds, view)) {
            portalFade.drop();
            idleFrames = 0;
        }
        view.update(width / (float) height);
        landscape.lookFrom(
                place.cell(),
                Objects.requireNonNullElse(camera.cell(), place.cell()),
                quality.landblocksAround());
        light(now.gameSeconds(), quality);
        entityRenderers.advance(entities, now.seconds(), frame, landscape);
        ambience.advance(now.seconds(), landscape.ambienceAt(place));
        idleFrames =
                loader.isIdle()
                                && landscape.isSettled()
                                && player.model() != null
                                && entities.land().has(place.cell().landblock())
                        ? Math.min(idleFrames + 1, 2)
                        : 0;
        portalFade.advance(wallSeconds, player.state().hasAny(PhysicsState.HIDDEN), idleFrames > 1);
        paint(now, quality, width, height);
        return true;
    }

    @Override
    public void close() {
        loader.close();
        entityRenderers.close();
        landscape.close();
        sky.close();
        marker.close();
        context.speaker().close();
    }

    private static float headOf(EntityState player) {
        var model = player.model();
        return model == null || model.isPlaceholder()
                ? USUAL_HEAD
                : model.setup().body().height() * player.look().scale();
    }

    private void light(double gameSeconds, Quality quality) {
        time.set(gameSeconds);
        float farthest = quality.landblocksAround() * (float) LandblockId.SIZE;
        time.light(lighting, farthest);
        if (!isFoggy) {
            lighting.fogStart = CLEAR_SHARE * farthest;
            lighting.fogEnd = farthest;
        }
        if (landscape.sight().hasOutdoors()) {
            lighting.roomAmbient.set(lighting.ambient);
        } else {
            lighting.roomAmbient.set(DUNGEON_AMBIENT);
            lighting.fog.zero();
            lighting.fogStart = DUNGEON_FOG_START;
            lighting.fogEnd = DUNGEON_FOG_END;
        }
        view.setRange(lighting.fogEnd);
        lighting.clearLamps();
    }

    private void paint(Moment now, Quality quality, int width, int height) {
        boolean isHidden = portalFade.share() == 1;
        renderer.begin(width, height, quality.isSmooth() && !isHidden);
        landscape.submit(frame, now.seconds());
        entityRenderers.submit(
                frame, now.selection(), Math.clamp((camera.metres() - 0.5f) * 2, 0f, 1f));
        mark(now);
        if (!isHidden) {
            drawPasses(quality);
        }
        if (portalFade.share() > 0) {
            renderer.drawPortalSpace(portalFade.share(), 1, wallClock);
        }
        renderer.end();
    }

    private void drawPasses(Quality quality) {
        var sight = landscape.sight();
        boolean hasShadows =
                quality.hasShadows() && sight.seesOutdoors() && lighting.towardsSun.z > LOWEST_SUN;
        renderer.light(view, lighting, sight.openings, clock, hasShadows);
        if (sight.seesOutdoors()) {
            renderer.beginOutdoors(sight.openings, lighting.fog);
            sky.drawBehindLand(frame, renderer, clock);
            renderer.drawOutdoorsOpaque();
            landscape.drawGround(renderer, view);
            renderer.drawThroughDoorways(sight.openings);
            sky.drawOverLand(frame, renderer, clock);
            renderer.endOutdoors();
        }
        renderer.drawIndoors(sight.openings);
    }

    private void mark(Moment now) {
        var selected = entityRenderers.find(now.selection());
        var animated = selected == null ? null : selected.animated();
        var state = now.entities().state(now.selection());
        var place = state == null ? null : state.place();
        if (selected == null || animated == null || animated.opacity == 0 || place == null) {
            return;
        }
        var ground = animated.isIndoors ? null : landscape.groundOf(place.cell());
        for (int i = 0; i < DrawPass.OF_WORLD.size(); i++) {
            var pass = DrawPass.OF_WORLD.get(i);
            if (!selected.clips().in(pass).isEmpty()) {
                frame.select(pass);
                marker.submit(frame, animated, ground, clock);
            }
        }
    }
}
