package org.ispar.window.sky;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.land.GameCalendar;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.record.land.Sky;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Lighting;
import org.ispar.window.draw.Renderer;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;
import org.joml.Vector3f;

/**
 * The sky of a time of day, and the light that it gives. With DATs that have no sky, it is a clear
 * noon.
 */
public final class SkyRenderer implements AutoCloseable {
    private static final Sky.Moment NOON =
            new Sky.Moment(
                    0,
                    0.6f,
                    160,
                    55,
                    0xFFFFF6E2,
                    0.6f,
                    0xFFF2F4FF,
                    150,
                    700,
                    0xFFC4DCEE,
                    1,
                    List.of());
    private static final Sky.Day PLAIN_DAY = new Sky.Day(100, "", List.of(), List.of(NOON));

    private static final Sky.Replacement UNREPLACED =
            new Sky.Replacement(0, DataId.NONE, 0, 0, 0, 0);

    /** A body's property: it is rain or snow around the viewer, and not part of the sky. */
    private static final int WEATHER = 4;

    /** The game's darkest nights are darker than a player can steer by. */
    private static final float LEAST_AMBIENT = 0.28f;

    private final GpuModels gpuModels;
    private final GameCalendar calendar;
    private final List<Sky.Day> days;
    private final Map<DataId, GpuModels.Order> meshes = new HashMap<>();
    private final Vector3f scratch = new Vector3f();
    private Sky.Day day = PLAIN_DAY;
    private Sky.Moment earlier = NOON;
    private Sky.Moment later = NOON;
    private float time;
    private float share;

    public SkyRenderer(Region region, GpuModels gpuModels) {
        this.gpuModels = gpuModels;
        this.calendar = region.calendar();
        this.days =
                region.sky() == null
                        ? List.of()
                        : region.sky().days().stream()
                                .filter(one -> !one.moments().isEmpty())
                                .toList();
    }

    /** By the game's clock; if that is not known, it is noon. */
    public void setTime(double gameSeconds) {
        double count =
                Double.isNaN(gameSeconds) || calendar.daySeconds() <= 0
                        ? 0.5
                        : (gameSeconds + calendar.zeroTimeOfYear()) / calendar.daySeconds();
        time = (float) (count - Math.floor(count));
        // Every client draws the same weather on the same day.
        int hash =
                ((int) count + calendar.zeroYear() * calendar.daysPerYear()) * 0x6A42FDB2
                        + 0x8ABE1652;
        day =
                days.isEmpty()
                        ? PLAIN_DAY
                        : days.get(
                                (int)
                                        ((Integer.toUnsignedLong(hash) * days.size())
                                                >>> Integer.SIZE));
        var moments = day.moments();
        int index = moments.size() - 1;
        for (int i = 0; i < moments.size() && moments.get(i).begin() <= time; i++) {
            index = i;
        }
        earlier = moments.get(index);
        later = moments.get((index + 1) % moments.size());
        float span = (later.begin() - earlier.begin() + 1) % 1;
        share = span == 0 ? 0 : (time - earlier.begin() + 1) % 1 / span;
    }

    /** The fog closes in at the given metres at the latest, where the loaded land ends. */
    public void light(Lighting lighting, float farthest) {
        double heading =
                Math.toRadians(
                        earlier.sunHeading()
                                + Math.IEEEremainder(later.sunHeading() - earlier.sunHeading(), 360)
                                        * share);
        double pitch = Math.toRadians(mix(earlier.sunPitch(), later.sunPitch()));
        lighting.towardsSun.set(
                Math.sin(heading) * Math.cos(pitch),
                Math.cos(heading) * Math.cos(pitch),
                Math.sin(pitch));
        mix(earlier.sunColor(), later.sunColor(), lighting.sun)
                .mul(mix(earlier.sunBrightness(), later.sunBrightness()));
        mix(earlier.ambientColor(), later.ambientColor(), lighting.ambient)
                .mul(mix(earlier.ambientBrightness(), later.ambientBrightness()));
        lighting.ambient.max(scratch.set(LEAST_AMBIENT));
        mix(earlier.fogColor(), later.fogColor(), lighting.fog);
        float end = mix(earlier.fogEnd(), later.fogEnd());
        lighting.fogEnd = earlier.fogMode() == 0 || end <= 0 ? farthest : Math.min(end, farthest);
        lighting.fogStart =
                Math.min(mix(earlier.fogStart(), later.fogStart()), 0.4f * lighting.fogEnd);
    }

    /** Draws each body over those before it. */
    public void draw(FrameContext frame, Renderer renderer, float seconds) {
        for (int i = 0; i < day.bodies().size(); i++) {
            var body = day.bodies().get(i);
            float progress = progressOf(body);
            if (progress <= 1
                    && (body.properties() & WEATHER) == 0
                    && submit(frame, body, i, progress, seconds)) {
                renderer.drawSky();
            }
        }
    }

    @Override
    public void close() {
        meshes.values().forEach(GpuModels.Order::release);
        meshes.clear();
    }

    private boolean submit(
            FrameContext frame, Sky.Body body, int index, float progress, float seconds) {
        var from = replacement(earlier, index, UNREPLACED);
        var to = replacement(later, index, from);
        var gpuModel = mesh(from.gfxObj().isNone() ? body.gfxObj() : from.gfxObj()).gpuModel();
        var style = frame.style.reset();
        style.opacity = 1 - Math.max(0, mix(from.transparency(), to.transparency())) / 100;
        if (gpuModel == null || style.opacity <= 0) {
            return false;
        }
        style.luminosity =
                from.luminosity() > 0 ? mix(from.luminosity(), to.luminosity()) / 100 : -1;
        style.diffuse =
                from.maxBrightness() > 0 ? mix(from.maxBrightness(), to.maxBrightness()) / 100 : -1;
        style.scrollU = body.textureSpeedU() * seconds % 1;
        style.scrollV = body.textureSpeedV() * seconds % 1;
        float angle = body.beginAngle() + (body.endAngle() - body.beginAngle()) * progress;
        for (int part = 0; part < gpuModel.parts().size(); part++) {
            frame.matrix
                    .translation(frame.view.eye)
                    .rotateY((float) -Math.toRadians(angle))
                    .rotateZ((float) -Math.toRadians(from.rotation()));
            gpuModel.parts()
                    .get(part)
                    .submit(
                            frame.list,
                            GpuModel.applyPart(
                                    frame.matrix, gpuModel.restingPose(), part, 1, frame.turn),
                            style);
        }
        return true;
    }

    private GpuModels.Order mesh(DataId id) {
        var order = meshes.get(id);
        if (order == null) {
            order = gpuModels.order(id);
            meshes.put(id, order);
        }
        return order;
    }

    /** From 0 at its rising to 1 at its setting, and more while it is down. */
    private float progressOf(Sky.Body body) {
        float span = body.endTime() - body.beginTime();
        return span == 0 ? 0 : (time - body.beginTime() + 1) % 1 / (span < 0 ? span + 1 : span);
    }

    private static Sky.Replacement replacement(
            Sky.Moment moment, int body, Sky.Replacement otherwise) {
        for (int i = 0; i < moment.replacements().size(); i++) {
            if (moment.replacements().get(i).body() == body) {
                return moment.replacements().get(i);
            }
        }
        return otherwise;
    }

    private float mix(float from, float to) {
        return from + (to - from) * share;
    }

    private Vector3f mix(int from, int to, Vector3f target) {
        return Lighting.colorOf(from, target).lerp(Lighting.colorOf(to, scratch), share);
    }
}
