package org.ispar.practice.assets.archive;

import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.paint.Picture;
import org.ispar.practice.assets.paint.Texture;

/** The palettes, and the Surface of every material. */
public final class Surfaces {
    private static final int PALETTE_SIZE = 2048;

    /** Two by two, so that filtering at a swatch's middle finds only that swatch. */
    private static final int SWATCH_PIXELS = 2;

    private Surfaces() {}

    public static void addTo(RecordSet records) {
        var paints = Paint.values();
        records.add(
                PracticeModel.PALETTE,
                id ->
                        palette(
                                id,
                                IntStream.range(0, paints.length)
                                        .mapToObj(i -> paints[i].rgb())
                                        .toList()));
        for (var dye : Dye.values()) {
            records.add(dye.palette(), id -> palette(id, List.of(dye.rgb())));
            records.add(dye.paletteSet(), id -> new PaletteSet(id, List.of(dye.palette())));
        }
        int side = Paint.SWATCHES_PER_SIDE;
        var swatches =
                new Picture(
                        side * SWATCH_PIXELS, (u, v) -> side * (int) (v * side) + (int) (u * side));
        textured(records, Paint.SURFACE, Images.INDEXED.texture(records, swatches));
        for (var texture : Texture.values()) {
            textured(records, texture.surface(), Images.OPAQUE.texture(records, texture.picture()));
        }
        for (var glow : Glow.values()) {
            int blending = glow.translucency() > 0 ? SurfaceFlags.TRANSLUCENT.value() : 0;
            var flags =
                    SurfaceFlags.of(
                            SurfaceFlags.SOLID.value() | SurfaceFlags.LUMINOUS.value() | blending);
            records.add(
                    glow.surface(),
                    _ ->
                            new Surface(
                                    flags,
                                    null,
                                    null,
                                    Colours.OPAQUE | glow.rgb(),
                                    glow.translucency(),
                                    glow.luminosity(),
                                    1));
        }
    }

    private static void textured(RecordSet records, DataId id, DataId texture) {
        records.add(id, _ -> new Surface(SurfaceFlags.IMAGE, texture, DataId.NONE, null, 0, 0, 1));
    }

    /** The shades of each colour in turn, over and over. */
    private static Palette palette(DataId id, List<Integer> colours) {
        return new Palette(
                id,
                IntStream.range(0, PALETTE_SIZE)
                        .mapToObj(i ->
                                Colours.OPAQUE
                                        | Paint.shade(
                                                colours.get(i / Paint.SHADES % colours.size()),
                                                i % Paint.SHADES))
                        .toList());
    }
}
