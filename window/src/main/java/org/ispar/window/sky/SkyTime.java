package org.ispar.window.sky;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ispar.dat.record.land.GameCalendar;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.record.land.Sky;
import org.ispar.window.draw.Lighting;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The weather and the time of day, and the light that they give. With DATs that have no sky, it is
 * a clear noon. No GL.
 */
public final class SkyTime {
    private static final Sky.Moment NOON =
            new Sky.Moment(
                    0,
                    0.77f,
                    90,
                    67,
                    0xFFFAD797,
                    0.35f,
                    0xFFE6E6FF,
                    150,
                    2400,
                    0xFFC4DCEE,
                    1,
                    List.of());
    private static final Sky.Day PLAIN_DAY = new Sky.Day(100, "", List.of(), List.of(NOON));

    private static final float LEAST_AMBIENT = 0.2f;

    /** Objects get this share of the sun's strength as more ambient light; the ground does not. */
    private static final float SUN_IN_AMBIENT = 0.2f;

    /** The share of a day over which the lamps come on and go out. */
    private static final float TWILIGHT = 0.01f;

    private final GameCalendar calendar;
    private final List<Sky.Day> days;
    private final Vector3f scratch = new Vector3f();
    private Sky.Day day = PLAIN_DAY;
    private int earlierIndex;
    private Sky.Moment earlier = NOON;
    private Sky.Moment later = NOON;
    private float time;
    private float share;

    public SkyTime(Region region) {
        this.calendar = region.calendar();
        this.days =
                region.sky() == null
                        ? List.of()
                        : region.sky().days().stream()
                                .filter(one -> !one.moments().isEmpty())
                                .toList();
    }

    /** By the game's clock; if that is not known, it is noon. */
    public void set(double gameSeconds) {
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
        earlierIndex = index;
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
        float sun = mix(earlier.sunBrightness(), later.sunBrightness());
        float ambient =
                Math.max(
                        LEAST_AMBIENT, mix(earlier.ambientBrightness(), later.ambientBrightness()));
        mix(earlier.sunColor(), later.sunColor(), lighting.sun).mul(sun);
        mix(earlier.ambientColor(), later.ambientColor(), lighting.ambient)
                .mul(ambient, lighting.groundAmbient);
        lighting.ambient.mul(ambient + SUN_IN_AMBIENT * sun);
        lighting.night = night();
        mix(earlier.fogColor(), later.fogColor(), lighting.fog);
        float end = mix(earlier.fogEnd(), later.fogEnd());
        lighting.fogEnd = earlier.fogMode() == 0 || end <= 0 ? farthest : Math.min(end, farthest);
        lighting.fogStart =
                Math.min(mix(earlier.fogStart(), later.fogStart()), 0.4f * lighting.fogEnd);
    }

    List<Sky.Body> bodies() {
        return day.bodies();
    }

    /** From 0 at a body's rising to 1 at its setting, and more while it is down. */
    float progressOf(Sky.Body body) {
        float span = body.endTime() - body.beginTime();
        return span == 0 ? 0 : (time - body.beginTime() + 1) % 1 / (span < 0 ? span + 1 : span);
    }

    /** What stands for a body now, if anything does. */
    Sky.@Nullable Replacement replacementOf(int body) {
        return replacement(earlier, body);
    }

    /**
     * One of a body's percentages, as a share. A moment that gives it no value, or a negative one,
     * leaves it as the one before had it.
     */
    float shareOf(int body, ToDoubleFunction<Sky.Replacement> percentage, float usual) {
        var moments = day.moments();
        float from = -1;
        for (int back = 0; from < 0 && back < moments.size(); back++) {
            from =
                    valueAt(
                            moments.get(Math.floorMod(earlierIndex - back, moments.size())),
                            body,
                            percentage);
        }
        float to = valueAt(later, body, percentage);
        return from < 0 ? usual : mix(from, to < 0 ? from : to) / 100;
    }

    private static float valueAt(
            Sky.Moment moment, int body, ToDoubleFunction<Sky.Replacement> percentage) {
        var replacement = replacement(moment, body);
        return replacement == null ? -1 : (float) percentage.applyAsDouble(replacement);
    }

    private static Sky.@Nullable Replacement replacement(Sky.Moment moment, int body) {
        for (int i = 0; i < moment.replacements().size(); i++) {
            if (moment.replacements().get(i).body() == body) {
                return moment.replacements().get(i);
            }
        }
        return null;
    }

    /**
     * The light can't tell: retail's ambient level is higher at night than at noon. The calendar
     * can.
     */
    private float night() {
        var times = calendar.timesOfDay();
        if (times.isEmpty()) {
            return 0;
        }
        int index = times.size() - 1;
        for (int i = 0; i < times.size() && times.get(i).start() <= time; i++) {
            index = i;
        }
        float now = times.get(index).night() ? 1 : 0;
        float before = times.get(Math.floorMod(index - 1, times.size())).night() ? 1 : 0;
        return before
                + (now - before)
                        * Math.min(1, (time - times.get(index).start() + 1) % 1 / TWILIGHT);
    }

    private float mix(float from, float to) {
        return from + (to - from) * share;
    }

    private Vector3f mix(int from, int to, Vector3f target) {
        return Lighting.colorOf(from, target).lerp(Lighting.colorOf(to, scratch), share);
    }
}
