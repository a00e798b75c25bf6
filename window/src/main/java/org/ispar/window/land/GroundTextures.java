package org.ispar.window.land;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Skin;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.land.LandTextures;
import org.ispar.dat.terrain.TextureLayers;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.Mipmaps;
import org.ispar.window.gpu.TexturePage;

/**
 * Every texture and mask of the ground, at one size so that they fit one page. Making it needs no
 * GL.
 */
final class GroundTextures {
    /** With the game's 40 or so images, this makes a page of about 55 MB. */
    private static final int MAX_SIZE = 512;

    /** A packed layer has seven bits for an image, and image 0 is never a mask. */
    private static final int MAX_IMAGES = 128;

    private static final int MAX_TILING = 63;
    private static final int FIRST_WATER = 16;
    private static final int LAST_WATER = 20;

    private final Map<DataId, Integer> layers = new HashMap<>();
    private final List<Mipmaps> images;

    GroundTextures(Dats dats, LandTextures land) {
        var textures = new Textures(dats);
        var decoded = new ArrayList<Pixels>(List.of(textures.skin(Skin.MISSING)));
        var masks =
                Stream.of(land.cornerMasks(), land.sideMasks(), land.roadMasks())
                        .flatMap(List::stream)
                        .map(LandTextures.Mask::texture);
        Stream.concat(masks, land.covers().stream().map(LandTextures.Cover::texture))
                .distinct()
                .limit(MAX_IMAGES - 1)
                .forEach(id -> {
                    var pixels = Dats.unlessDamaged(() -> textures.texture(id));
                    if (pixels != null) {
                        layers.put(id, decoded.size());
                        decoded.add(pixels);
                    }
                });
        int size = Math.min(MAX_SIZE, decoded.stream().mapToInt(Pixels::width).max().orElseThrow());
        images = decoded.stream().map(pixels -> new Mipmaps(resized(pixels, size))).toList();
    }

    TexturePage upload(GlCounters counters) {
        var page = new TexturePage(counters, images.getFirst(), images.size());
        images.forEach(page::add);
        return page;
    }

    /**
     * The bottom layer, as a whole number that a float holds exactly: from the low bits, 7 of
     * image, 6 of tiling, 7 of mask, 2 of turns and 1 for water.
     */
    int pack(LandTextures.Cover cover) {
        boolean isWater = cover.terrainType() >= FIRST_WATER && cover.terrainType() <= LAST_WATER;
        return layers.getOrDefault(cover.texture(), 0)
                | Math.clamp(cover.tiling(), 1, MAX_TILING) << 7
                | (isWater ? 1 << 22 : 0);
    }

    int pack(TextureLayers.Layer layer) {
        return pack(layer.cover())
                | layers.getOrDefault(layer.mask(), 0) << 13
                | layer.quarterTurns() << 20;
    }

    /** Between the four nearest pixels, which is right for halving and for any enlargement. */
    private static Pixels resized(Pixels image, int size) {
        return Pixels.of(
                size,
                size,
                (x, y) -> {
                    float u =
                            Math.clamp(
                                    (x + 0.5f) * image.width() / size - 0.5f,
                                    0f,
                                    image.width() - 1f);
                    float v =
                            Math.clamp(
                                    (y + 0.5f) * image.height() / size - 0.5f,
                                    0f,
                                    image.height() - 1f);
                    int left = (int) u;
                    int top = (int) v;
                    return mixed(
                            mixed(image.at(left, top), image.at(left + 1, top), u - left),
                            mixed(image.at(left, top + 1), image.at(left + 1, top + 1), u - left),
                            v - top);
                });
    }

    private static int mixed(int from, int to, float share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |=
                    Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share)
                            << shift;
        }
        return mixed;
    }
}
