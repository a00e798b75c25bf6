package org.ispar.practice.assets.land;

import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.land.GameCalendar;
import org.ispar.dat.record.land.GameCalendar.Season;
import org.ispar.dat.record.land.GameCalendar.TimeOfDay;
import org.ispar.dat.record.land.Sky;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Picture;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/**
 * The sky and the calendar. Bodies are modelled around the viewer; sun and moon lie to the east,
 * from where their angle raises them. The light has retail's colours and strengths, but the nights
 * are short.
 */
final class PracticeSky {
    private static final float DISTANCE = 1000;
    private static final float DAY_SECONDS = 7620;
    private static final int DOME = 0;
    private static final int STARS = 1;

    /** Raindrops or snowflakes in one tile of texture. */
    private static final int DROPS = 32;

    /** The blue of the day, which thins to nothing at the horizon and leaves the fog's colour. */
    private record Wash(DataId surface) implements FaceMaterial {
        @Override
        public int rgb() {
            return 0x4F93DC;
        }

        @Override
        public Texel texelAt(Vector3 point, Vector3 normal) {
            return new Texel(0.5f, Math.clamp(1 - point.normalized().z(), 0.02f, 0.98f));
        }
    }

    /** Streaks or flakes, laid round a tube so that scrolling the texture makes them fall. */
    private record Precipitation(DataId surface) implements FaceMaterial {
        private static final float TILE_METRES = 8;

        @Override
        public int rgb() {
            return 0xFFFFFF;
        }

        @Override
        public Texel texelAt(Vector3 point, Vector3 normal) {
            return new Texel(
                    (point.y() * normal.x() - point.x() * normal.y()) / TILE_METRES,
                    point.z() / TILE_METRES);
        }

        @Override
        public boolean repeats() {
            return true;
        }
    }

    /** A colour, and its strength. */
    private record Light(int rgb, float brightness) {}

    private record Fog(int rgb, float start, float end) {}

    private PracticeSky() {}

    /** At the server's second 0 it is mid-morning. */
    static GameCalendar calendar() {
        var times =
                List.of(
                        new TimeOfDay(0, true, "Night"),
                        new TimeOfDay(0.1f, false, "Dawn"),
                        new TimeOfDay(0.2f, false, "Morning"),
                        new TimeOfDay(0.5f, false, "Afternoon"),
                        new TimeOfDay(0.8f, false, "Dusk"),
                        new TimeOfDay(0.92f, true, "Nightfall"));
        var seasons =
                List.of(
                        new Season(0, "Sowing"),
                        new Season(120, "Haymaking"),
                        new Season(240, "Harvest"));
        return new GameCalendar(
                0.35 * DAY_SECONDS,
                1,
                DAY_SECONDS,
                360,
                "P.Y.",
                times,
                List.of("Sunday", "Moonday", "Starday", "Seaday", "Stoneday", "Restday"),
                seasons);
    }

    static Sky sky(RecordSet records) {
        var stars =
                Mesh.times(
                        90,
                        i ->
                                lathe(Glow.WHITE, 3, 0, -1, 2.2, 0, 0, 1)
                                        .rolled(90)
                                        .at(DISTANCE, 0, 0)
                                        .rolled(
                                                -8
                                                        - 75
                                                                * Noise.white(1, i, 0)
                                                                * Noise.white(1, i, 1))
                                        .yawed(137.5 * i));
        var clouds =
                Mesh.times(
                        14,
                        i ->
                                cloud(i).at(0.85 * DISTANCE, 0, 0)
                                        .rolled(-9 - 22 * Noise.white(2, i, 0))
                                        .yawed(137.5 * i));
        var bodies =
                List.of(
                        body(records, dome(records), 0, 0, 0),
                        body(records, stars, 0, 0, 0),
                        body(records, ball(Glow.LAMP, 48).at(DISTANCE, 0, 0), 0.08f, 0.92f, 190),
                        body(records, ball(Glow.FROST, 30).at(DISTANCE, 0, 0), 0, 0.12f, 190),
                        body(records, clouds, 0, 0, 0));
        var fair = fairMoments();
        var overcast =
                List.of(
                        night(0),
                        night(0.07f),
                        overcast(0.2f, 110),
                        overcast(0.8f, 250),
                        night(0.94f));
        var alwaysThere = bodies.subList(0, STARS + 1);
        // All days are equally likely, and the date picks one. The server's first is the last here.
        var days = new ArrayList<>(Collections.nCopies(10, new Sky.Day(10, "Fair", bodies, fair)));
        days.set(
                6,
                new Sky.Day(
                        10,
                        "Rain",
                        withWeather(records, alwaysThere, 0.004, 0.06, 1.8f),
                        overcast));
        days.set(
                7,
                new Sky.Day(
                        10,
                        "Snow",
                        withWeather(records, alwaysThere, 0.008, 0.008, 0.2f),
                        overcast));
        return new Sky(1, 10, days);
    }

    /**
     * As in retail, a wide tube is drawn behind the land and a narrow one over it. Sizes are in
     * tiles.
     */
    private static List<Sky.Body> withWeather(
            RecordSet records,
            List<Sky.Body> sky,
            double dropWidth,
            double dropLength,
            float tilesPerSecond) {
        var drops =
                Images.WITH_ALPHA.texture(
                        records,
                        new Picture(
                                256,
                                (u, v) -> {
                                    int column = (int) (u * DROPS);
                                    double across = (u - (column + 0.5) / DROPS) / dropWidth;
                                    double along =
                                            (Math.abs(v - Noise.white(3, column, 0)) + 0.5) % 1
                                                    - 0.5;
                                    return Colours.seenThrough(
                                            0xFFFFFF,
                                            0.7
                                                    * (1
                                                            - across * across
                                                            - along
                                                                    * along
                                                                    / (dropLength * dropLength)));
                                }));
        var flags = SurfaceFlags.of(SurfaceFlags.IMAGE.value() | SurfaceFlags.ALPHA.value());
        var material =
                new Precipitation(
                        records.add(
                                IdRange.SURFACE,
                                _ -> new Surface(flags, drops, DataId.NONE, null, 0, 0.4f, 1)));
        var bodies = new ArrayList<>(sky);
        for (int properties : List.of(Sky.Body.WEATHER, Sky.Body.WEATHER | Sky.Body.OVER_LAND)) {
            double radius = properties == Sky.Body.WEATHER ? 30 : 12;
            var tube =
                    lathe(material, 8, radius, 0, radius, 900).inverted().faces().stream()
                            .filter(face -> Math.abs(face.normal().z()) < 0.5)
                            .toList();
            var gfxObj = records.add(IdRange.GFX_OBJ, new MeshRecords(new Mesh(tube))::gfxObj);
            bodies.add(
                    new Sky.Body(0, 0, 0, 0, 0, tilesPerSecond, gfxObj, DataId.NONE, properties));
        }
        return bodies;
    }

    private static Mesh dome(RecordSet records) {
        var fade =
                Images.WITH_ALPHA.texture(
                        records,
                        new Picture(
                                64,
                                (_, v) ->
                                        Colours.seenThrough(0x4F93DC, Noise.ease(0.98, 0.35, v))));
        var flags =
                SurfaceFlags.of(
                        SurfaceFlags.IMAGE.value()
                                | SurfaceFlags.ALPHA.value()
                                | SurfaceFlags.LUMINOUS.value());
        var wash =
                new Wash(
                        records.add(
                                IdRange.SURFACE,
                                _ -> new Surface(flags, fade, DataId.NONE, null, 0, 1, 0)));
        var closed =
                lathe(wash, 16, 1, 0, 0.97, 0.26, 0.87, 0.5, 0.64, 0.77, 0, 1)
                        .scaled(1.1 * DISTANCE)
                        .inverted()
                        .faces();
        return new Mesh(closed.subList(0, closed.size() - 1));
    }

    private static Mesh cloud(int seed) {
        return Mesh.times(
                3,
                i ->
                        lump(Glow.CLOUD, seed + i, i == 1 ? 52 : 36)
                                .scaled(1, 1.5, 0.55)
                                .at(0, 58 * (i - 1), i == 1 ? 8 : 0));
    }

    /** A body whose two times are equal is always there. */
    private static Sky.Body body(
            RecordSet records, Mesh mesh, float rises, float sets, float lastAngle) {
        var gfxObj = records.add(IdRange.GFX_OBJ, new MeshRecords(mesh)::gfxObj);
        return new Sky.Body(
                rises, sets, lastAngle == 0 ? 0 : -10, lastAngle, 0, 0, gfxObj, DataId.NONE, 0);
    }

    private static List<Sky.Moment> fairMoments() {
        return List.of(
                night(0),
                night(0.07f),
                twilight(0.14f, 95, 0xF0BC98),
                day(0.25f, 125, 38, 0.71f),
                day(0.5f, 190, 67, 0.77f),
                day(0.76f, 240, 34, 0.71f),
                twilight(0.87f, 265, 0xF0A478),
                night(0.94f));
    }

    private static Sky.Moment day(float begin, float heading, float pitch, float sun) {
        return moment(
                begin,
                heading,
                pitch,
                new Light(0xFAD797, sun),
                new Light(0xE6E6FF, 0.35f),
                new Fog(0xCFE4EE, 150, 2400),
                0);
    }

    private static Sky.Moment overcast(float begin, float heading) {
        return moment(
                begin,
                heading,
                50,
                new Light(0xDCDCDC, 0.4f),
                new Light(0xE6E6FF, 0.4f),
                new Fog(0x9AA2AC, 50, 500),
                90);
    }

    private static Sky.Moment twilight(float begin, float heading, int fog) {
        return moment(
                begin,
                heading,
                10,
                new Light(0xFFFF96, 0.5f),
                new Light(0xC8B4FF, 0.4f),
                new Fog(fog, 90, 800),
                45);
    }

    private static Sky.Moment night(float begin) {
        return moment(
                begin,
                90,
                1,
                new Light(0xDCDCDC, 0.31f),
                new Light(0xC886FF, 0.45f),
                new Fog(0x171725, 0, 400),
                100);
    }

    /** Darkness, from 0 to 100, fades the dome out; at 100 the stars show. */
    private static Sky.Moment moment(
            float begin,
            float heading,
            float pitch,
            Light sun,
            Light ambient,
            Fog fog,
            float darkness) {
        var replacements =
                List.of(
                        new Sky.Replacement(DOME, DataId.NONE, 0, darkness, 100, 100),
                        new Sky.Replacement(
                                STARS, DataId.NONE, 0, darkness < 100 ? 100 : 0, 100, 100));
        return new Sky.Moment(
                begin,
                sun.brightness,
                heading,
                pitch,
                Colours.OPAQUE | sun.rgb,
                ambient.brightness,
                Colours.OPAQUE | ambient.rgb,
                fog.start,
                fog.end,
                Colours.OPAQUE | fog.rgb,
                1,
                replacements);
    }
}
