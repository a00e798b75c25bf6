package org.ispar.window.scene;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import java.util.Optional;
import java.util.SplittableRandom;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Appearances;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.DrawPass;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Lighting;
import org.ispar.window.draw.OpeningsInView;
import org.ispar.window.draw.PassClips;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.models.DecodedModel;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;
import org.ispar.window.models.ModelDecoder;
import org.ispar.window.sound.Speaker;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws one figure by itself into a texture, for a panel. For the render thread, between the scene
 * and the panels.
 */
public final class FigureScene implements AutoCloseable {
    private static final long UPLOAD_NANOS = 2_000_000;

    /** How far the camera stands, in heights of what it frames. */
    private static final float DISTANCE = 1.25f;

    /** The share of a body, from the top, that a close-up frames. */
    private static final float HEAD_SHARE = 0.3f;

    private static final float NO_FOG_METRES = 1000;

    private final Renderer renderer;
    private final BackgroundLoader loader = new BackgroundLoader();
    private final Viewpoint view = new Viewpoint();
    private final Lighting lighting = new Lighting();
    private final OpeningsInView openings = new OpeningsInView();
    private final PassClips clips = new PassClips();
    private final Vector3f background = new Vector3f(0.075f, 0.085f, 0.12f);
    private final FrameContext frame;
    private final AnimationContext context;
    private @Nullable Likeness ordered;
    private GpuModels.@Nullable Order pending;
    private GpuModels.@Nullable Order current;
    private @Nullable AnimatedModel animated;
    private @Nullable FrameBuffer canvas;

    public FigureScene(Renderer renderer, GlCounters counters, Dats dats) {
        this.renderer = renderer;
        frame = new FrameContext(view, renderer, lighting);
        context =
                new AnimationContext(
                        dats,
                        new GpuModels(counters, loader, dats),
                        Speaker.SILENT,
                        new SplittableRandom());
        openings.outdoors.fill();
        clips.in(DrawPass.OUTDOORS).fill();
        view.ahead.set(0, -1, 0);
        lighting.towardsSun.set(0.4f, 0.8f, 0.45f).normalize();
        lighting.sun.set(0.6f, 0.57f, 0.52f);
        lighting.ambient.set(0.55f);
        lighting.groundAmbient.set(0.55f);
        lighting.fogStart = NO_FOG_METRES;
        lighting.fogEnd = 2 * NO_FOG_METRES;
    }

    public Dats dats() {
        return context.dats();
    }

    /** The last one stays until this one is ready. */
    public void show(Likeness likeness) {
        if (!likeness.equals(ordered)) {
            var outdated = pending;
            ordered = likeness;
            pending = context.gpuModels().order(likeness, decoder -> decode(decoder, likeness));
            Optional.ofNullable(outdated).ifPresent(GpuModels.Order::release);
        }
    }

    /**
     * Draws a frame.
     *
     * @param radians how far it has turned from facing the camera
     * @param nearness from 0 for the whole body to 1 for the head
     */
    public Texture draw(float seconds, float radians, float nearness, int width, int height) {
        takeUpModel();
        var target = canvasOf(width, height);
        target.bind();
        try {
            renderer.begin(width, height, false);
            if (animated != null) {
                aimAt(animated.gpuModel(), nearness, width / (float) height);
                animated.place.rotationZ(radians);
                animated.advance(seconds, frame.turn);
                var _ = animated.submit(frame, clips);
            }
            renderer.light(view, lighting, openings, 0, false);
            renderer.beginOutdoors(openings, background);
            renderer.drawOutdoorsOpaque();
            renderer.endOutdoors();
        } finally {
            renderer.end();
            FrameBuffer.unbind();
        }
        return target.getColorBufferTexture();
    }

    @Override
    public void close() {
        loader.close();
        Optional.ofNullable(animated).ifPresent(AnimatedModel::release);
        Optional.ofNullable(pending).ifPresent(GpuModels.Order::release);
        Optional.ofNullable(current).ifPresent(GpuModels.Order::release);
        Optional.ofNullable(canvas).ifPresent(FrameBuffer::dispose);
    }

    private static DecodedModel decode(ModelDecoder decoder, Likeness likeness) {
        var appearance =
                Dats.unlessDamaged(() ->
                        new Appearances(likeness.dats())
                                .of(likeness.setup(), likeness.alterations()));
        return appearance == null
                ? decoder.of(likeness.setup())
                : decoder.of(appearance, likeness.alterations());
    }

    private void takeUpModel() {
        loader.deliver(UPLOAD_NANOS);
        var ready = pending == null ? null : pending.gpuModel();
        if (ready == null || ordered == null) {
            return;
        }
        if (animated != null && animated.gpuModel().setup().id().equals(ready.setup().id())) {
            animated.setGpuModel(ready);
        } else {
            Optional.ofNullable(animated).ifPresent(AnimatedModel::release);
            animated = new AnimatedModel(context, ready);
            var _ = animated.animate(ordered.motionTable());
        }
        Optional.ofNullable(current).ifPresent(GpuModels.Order::release);
        current = pending;
        pending = null;
    }

    private void aimAt(GpuModel model, float nearness, float aspect) {
        var size = model.size();
        float breadth = Math.max(size.x, size.y);
        float whole = Math.max(size.z, breadth / aspect);
        float head = HEAD_SHARE * size.z;
        view.focus.set(0, 0, model.centre().z + nearness * (size.z - 0.8f * head) / 2);
        view.eye
                .set(view.focus)
                .add(0, DISTANCE * (whole + nearness * (head - whole)) + size.y / 2, 0);
        view.update(aspect);
    }

    private FrameBuffer canvasOf(int width, int height) {
        if (canvas == null || canvas.getWidth() != width || canvas.getHeight() != height) {
            Optional.ofNullable(canvas).ifPresent(FrameBuffer::dispose);
            canvas = new FrameBuffer(Pixmap.Format.RGBA8888, width, height, true);
        }
        return canvas;
    }
}
