package org.ispar.window.sky;

import java.util.HashMap;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.land.Sky;
import org.ispar.window.draw.DrawPass;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Renderer;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;

/** Draws the dome, sun, moons and clouds of the present time, and its rain or snow. */
public final class SkyRenderer implements AutoCloseable {
    /** Rain and snow are a tall tube that stands on this height, wherever the viewer is. */
    private static final float WEATHER_FOOT = -120;

    private final GpuModels gpuModels;
    private final SkyTime time;
    private final Map<DataId, GpuModels.Order> meshes = new HashMap<>();

    public SkyRenderer(SkyTime time, GpuModels gpuModels) {
        this.time = time;
        this.gpuModels = gpuModels;
    }

    public void drawBehindLand(FrameContext frame, Renderer renderer, float seconds) {
        draw(frame, renderer, seconds, false);
    }

    public void drawOverLand(FrameContext frame, Renderer renderer, float seconds) {
        draw(frame, renderer, seconds, true);
    }

    @Override
    public void close() {
        meshes.values().forEach(GpuModels.Order::release);
        meshes.clear();
    }

    /** Draws each body over those before it. */
    private void draw(FrameContext frame, Renderer renderer, float seconds, boolean isOverLand) {
        frame.select(DrawPass.SKY);
        for (int i = 0; i < time.bodies().size(); i++) {
            var body = time.bodies().get(i);
            if (body.has(Sky.Body.OVER_LAND) == isOverLand
                    && time.progressOf(body) <= 1
                    && submit(frame, body, i, seconds)) {
                renderer.drawSky();
            }
        }
    }

    private boolean submit(FrameContext frame, Sky.Body body, int index, float seconds) {
        var replacement = time.replacementOf(index);
        var gpuModel =
                mesh(replacement == null || replacement.gfxObj().isNone()
                                ? body.gfxObj()
                                : replacement.gfxObj())
                        .gpuModel();
        var style = frame.style.reset();
        style.opacity = 1 - time.shareOf(index, Sky.Replacement::transparency, 0);
        if (gpuModel == null || style.opacity <= 0) {
            return false;
        }
        style.luminosity = time.shareOf(index, one -> positive(one.luminosity()), 0);
        style.diffuse = time.shareOf(index, one -> positive(one.maxBrightness()), 1);
        style.scrollU = body.textureSpeedU() * seconds % 1;
        style.scrollV = body.textureSpeedV() * seconds % 1;
        float angle =
                body.beginAngle() + (body.endAngle() - body.beginAngle()) * time.progressOf(body);
        var eye = frame.view.eye;
        boolean standsOnGround =
                body.has(Sky.Body.WEATHER) && !body.has(Sky.Body.AT_VIEWERS_HEIGHT);
        for (int i = 0; i < gpuModel.parts().size(); i++) {
            var part = gpuModel.parts().get(i);
            frame.matrix
                    .translation(eye.x, eye.y, standsOnGround ? WEATHER_FOOT : eye.z)
                    .rotateY((float) -Math.toRadians(angle))
                    .rotateZ(
                            (float)
                                    -Math.toRadians(
                                            replacement == null ? 0 : replacement.rotation()));
            GpuModel.applyPart(frame.matrix, gpuModel.restingPose(), i, 1, frame.turn)
                    .scale(part.scale().x(), part.scale().y(), part.scale().z());
            part.closeUp().submit(frame);
        }
        return true;
    }

    /** For brightness, 0 is no value. */
    private static float positive(float percentage) {
        return percentage > 0 ? percentage : -1;
    }

    private GpuModels.Order mesh(DataId id) {
        var order = meshes.get(id);
        if (order == null) {
            order = gpuModels.order(id);
            meshes.put(id, order);
        }
        return order;
    }
}
