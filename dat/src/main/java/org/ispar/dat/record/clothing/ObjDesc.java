package org.ispar.dat.record.clothing;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.PackedId;
import org.jspecify.annotations.Nullable;

/**
 * Changes to an object's looks, as the character-creation table stores them: on a 4-byte boundary.
 */
@Wire
public record ObjDesc(
        @U8 int version,
        @U8 int paletteCount,
        @U8 int textureCount,
        @U8 int partCount,
        @If("hasPalettes") @Nullable @Using(PackedId.OfPalette.class) DataId basePalette,
        @Count(by = "paletteCount") List<SubPalette> palettes,
        @Count(by = "textureCount") List<Texture> textures,
        @Aligned @Count(by = "partCount") List<Part> parts) {
    private static final int VERSION = 0x11;

    public static final ObjDesc NONE = new ObjDesc(DataId.NONE, List.of(), List.of(), List.of());

    /** A stretch of another palette, counted in eights of colours; a length of 0 is 256 eights. */
    @Wire
    public record SubPalette(
            @Using(PackedId.OfPalette.class) DataId palette,
            @U8 int offsetInEights,
            @U8 int lengthInEights) {}

    /** One SurfaceTexture in place of another, on one part. */
    @Wire
    public record Texture(
            @U8 int part,
            @Using(PackedId.OfTexture.class) DataId oldTexture,
            @Using(PackedId.OfTexture.class) DataId newTexture) {}

    /** Another mesh for one part. */
    @Wire
    public record Part(@U8 int part, @Using(PackedId.OfGfxObj.class) DataId gfxObj) {}

    /** Sets the counts. The base palette is stored only along with sub-palettes. */
    public ObjDesc(
            DataId basePalette,
            List<SubPalette> palettes,
            List<Texture> textures,
            List<Part> parts) {
        this(
                VERSION,
                palettes.size(),
                textures.size(),
                parts.size(),
                palettes.isEmpty() ? null : basePalette,
                palettes,
                textures,
                parts);
    }

    static boolean hasPalettes(int paletteCount) {
        return paletteCount > 0;
    }
}
