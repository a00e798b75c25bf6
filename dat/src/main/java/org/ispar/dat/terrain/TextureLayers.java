package org.ispar.dat.terrain;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.DatException;
import org.ispar.dat.record.land.LandTextures;
import org.ispar.dat.record.land.LandTextures.Cover;
import org.ispar.dat.record.land.LandTextures.Mask;
import org.ispar.dat.record.land.Region;

/**
 * The textures of one cell of ground, from the bottom up. A layer that the Region has no mask for
 * is left out.
 *
 * @param overlays up to three other kinds of ground
 * @param roads up to two stretches of road
 */
public record TextureLayers(Cover base, List<Layer> overlays, List<Layer> roads) {
    /**
     * A texture that shows where its mask is 0, and not where it is 255.
     *
     * @param mask a SurfaceTexture, whose top left is north-west before it is turned
     * @param quarterTurns of the mask, counter-clockwise
     */
    public record Layer(Cover cover, DataId mask, int quarterTurns) {
        /** The mask's u at a point of the cell, given in fractions from its south-west corner. */
        public float maskU(float east, float north) {
            return switch (quarterTurns) {
                case 0 -> east;
                case 1 -> north;
                case 2 -> 1 - east;
                default -> 1 - north;
            };
        }

        /** Likewise the mask's v, which runs down. */
        public float maskV(float east, float north) {
            return maskU(1 - north, east);
        }
    }

    static TextureLayers of(LandTextures textures, Corners corners) {
        var road = cover(textures, LandTextures.ROAD);
        if (corners.roads() == Corners.ALL) {
            return new TextureLayers(road, List.of(), List.of());
        }
        var roads = new ArrayList<Layer>();
        for (int piece : Roads.pieces(corners.roads())) {
            fit(roads, road, textures.roadMasks(), piece, corners);
        }
        int base = baseType(corners);
        return new TextureLayers(
                cover(textures, base), overlays(textures, corners, base), List.copyOf(roads));
    }

    private static int baseType(Corners corners) {
        for (int corner = 0; corner < Corners.COUNT; corner++) {
            for (int later = corner + 1; later < Corners.COUNT; later++) {
                if (corners.type(corner) == corners.type(later)) {
                    return corners.type(corner);
                }
            }
        }
        return corners.type(0);
    }

    private static List<Layer> overlays(LandTextures textures, Corners corners, int base) {
        var overlays = new ArrayList<Layer>();
        int corner = 0;
        while (corner < Corners.COUNT) {
            int type = corners.type(corner);
            boolean side = corner + 1 < Corners.COUNT && corners.type(corner + 1) == type;
            if (type != base) {
                fit(
                        overlays,
                        cover(textures, type),
                        side ? textures.sideMasks() : textures.cornerMasks(),
                        (side ? 3 : 1) << corner,
                        corners);
            }
            corner += side ? 2 : 1;
        }
        return List.copyOf(overlays);
    }

    /**
     * Adds the first mask, from the cell's own pick on, that can be turned to cover the wanted
     * corners.
     */
    private static void fit(
            List<Layer> layers, Cover cover, List<Mask> masks, int wanted, Corners corners) {
        int first = TerrainRandom.mask(corners.key(), masks.size());
        for (int i = 0; i < masks.size(); i++) {
            var mask = masks.get((first + i) % masks.size());
            int covered = mask.corners();
            for (int turns = 0; turns < Corners.COUNT; turns++) {
                if (covered == wanted) {
                    layers.add(new Layer(cover, mask.texture(), turns));
                    return;
                }
                covered = Corners.turned(covered);
            }
        }
    }

    private static Cover cover(LandTextures textures, int type) {
        if (textures.covers().isEmpty()) {
            throw new DatException(
                    "record " + Region.ID + " is damaged: it has no textures for the ground");
        }
        return textures.covers().stream()
                .filter(cover -> cover.terrainType() == type)
                .findFirst()
                .orElse(textures.covers().getFirst());
    }
}
