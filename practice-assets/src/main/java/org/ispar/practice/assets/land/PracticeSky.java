package org.ispar.practice.assets.land;

import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;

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
 * from where their angle raises them. Nights are short and moonlit.
 */
final class PracticeSky {
    private static final float DISTANCE = 1000;
    private static final float DAY_SECONDS = 7620;
    private static final int DOME = 0;
    private static final int STARS = 1;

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

    static Sky sky(RecordSet archive) {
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
                        body(archive, dome(archive), 0, 0, 0),
                        body(archive, stars, 0, 0, 0),
                        body(archive, ball(Glow.LAMP, 48).at(DISTANCE, 0, 0), 0.08f, 0.92f, 190),
                        body(archive, ball(Glow.FROST, 30).at(DISTANCE, 0, 0), 0, 0.12f, 190),
                        body(archive, clouds, 0, 0, 0));
        var moments =
                List.of(
                        night(0),
                        night(0.07f),
                        moment(0.14f, 95, 14, 0xFFC08A, 0.6f, 0xC8B4C8, 0xF0BC98, 45),
                        moment(0.25f, 125, 38, 0xFFF0D4, 0.62f, 0xEEF0FF, 0xCFE4EE, 0),
                        moment(0.5f, 190, 58, 0xFFF6E2, 0.62f, 0xF2F4FF, 0xCFE4EE, 0),
                        moment(0.76f, 240, 34, 0xFFE8C0, 0.62f, 0xF0ECF8, 0xDCE2E0, 0),
                        moment(0.87f, 265, 12, 0xFFA868, 0.6f, 0xC8A8B8, 0xF0A478, 45),
                        night(0.94f));
        return new Sky(1, 10, List.of(new Sky.Day(100, "Fair", bodies, moments)));
    }

    private static Mesh dome(RecordSet archive) {
        var fade =
                Images.WITH_ALPHA.texture(
                        archive,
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
                        archive.add(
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
            RecordSet archive, Mesh mesh, float rises, float sets, float lastAngle) {
        var gfxObj = archive.add(IdRange.GFX_OBJ, new MeshRecords(mesh)::gfxObj);
        return new Sky.Body(
                rises, sets, lastAngle == 0 ? 0 : -10, lastAngle, 0, 0, gfxObj, DataId.NONE, 0);
    }

    private static Sky.Moment night(float begin) {
        return moment(begin, 150, 50, 0x8098D0, 0.45f, 0x8490C8, 0x1E2848, 100);
    }

    /** Darkness, from 0 to 100, fades the dome out and the stars in. */
    private static Sky.Moment moment(
            float begin,
            float heading,
            float pitch,
            int sun,
            float brightness,
            int ambient,
            int fog,
            float darkness) {
        var replacements =
                List.of(
                        new Sky.Replacement(DOME, DataId.NONE, 0, darkness, 100, 100),
                        new Sky.Replacement(
                                STARS, DataId.NONE, 0, darkness < 100 ? 100 : 0, 100, 100));
        return new Sky.Moment(
                begin,
                brightness,
                heading,
                pitch,
                Colours.OPAQUE | sun,
                brightness,
                Colours.OPAQUE | ambient,
                120,
                620,
                Colours.OPAQUE | fog,
                1,
                replacements);
    }
}
