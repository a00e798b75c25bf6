package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Wire;

/** The ground's textures, and the masks that blend them. The game has only type 0. */
@Wire
public record LandTextures(
        int type,
        int baseSize,
        List<Mask> cornerMasks,
        List<Mask> sideMasks,
        List<Mask> roadMasks,
        List<Cover> covers) {
    /** The terrain type whose texture is the road's. */
    public static final int ROAD = 32;

    /**
     * A SurfaceTexture, and the corners that it covers: south-west 1, south-east 2, north-east 4,
     * north-west 8.
     */
    @Wire
    public record Mask(int corners, DataId texture) {}

    /** The SurfaceTexture of a terrain type, which repeats {@code tiling} times across a cell. */
    @Wire
    public record Cover(
            int terrainType,
            DataId texture,
            int tiling,
            int maxBrightness,
            int minBrightness,
            int maxSaturation,
            int minSaturation,
            int maxHue,
            int minHue,
            int detailTiling,
            DataId detailTexture) {}
}
