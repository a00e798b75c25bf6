package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/** The kinds of weather. Times are fractions of a day, angles are degrees, and colours are ARGB. */
@Wire
public record Sky(double tickSeconds, double lightTickSeconds, List<Day> days) {
    /** One kind of day. */
    @Wire
    public record Day(float chance, String name, List<Body> bodies, List<Moment> moments) {}

    /** The dome, a sun, a moon, a sheet of cloud, or falling rain or snow. */
    @Wire
    public record Body(
            float beginTime,
            float endTime,
            float beginAngle,
            float endAngle,
            float textureSpeedU,
            float textureSpeedV,
            DataId gfxObj,
            DataId script,
            @U32 int properties) {
        /** A property: it is drawn over the land, and not behind it. */
        public static final int OVER_LAND = 1;

        /** A property: it is rain or snow around the viewer. */
        public static final int WEATHER = 4;

        /** A property of weather: it rises and sinks with the viewer. */
        public static final int AT_VIEWERS_HEIGHT = 8;

        public boolean has(int property) {
            return (properties & property) != 0;
        }
    }

    /** The light and fog at one time of day. */
    @Wire
    public record Moment(
            float begin,
            float sunBrightness,
            float sunHeading,
            float sunPitch,
            @U32 int sunColor,
            float ambientBrightness,
            @U32 int ambientColor,
            float fogStart,
            float fogEnd,
            @U32 int fogColor,
            int fogMode,
            List<Replacement> replacements) {}

    /** How one body looks from a moment on. */
    @Wire
    public record Replacement(
            int body,
            DataId gfxObj,
            float rotation,
            float transparency,
            float luminosity,
            float maxBrightness) {}
}
