package org.ispar.protocol.message.object;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Packed;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;

/**
 * How an object differs from its setup. The palette is on the wire only with sub-palettes, and is
 * otherwise none.
 */
@Wire
public record ModelData(
        int version,
        DataId palette,
        List<SubPalette> subPalettes,
        List<TextureChange> textureChanges,
        List<PartChange> partChanges) {
    /** The setup as it is. */
    public static final ModelData PLAIN =
            new ModelData(DataId.NONE, List.of(), List.of(), List.of());

    private static final int VERSION = 0x11;
    private static final int PALETTES = 0x04000000;
    private static final int TEXTURES = 0x05000000;
    private static final int MESHES = 0x01000000;

    /**
     * A range of colours taken from another palette. Both numbers count eights of colours, and a
     * length of 0 means all 256 eights.
     */
    @Wire
    public record SubPalette(@Packed(PALETTES) DataId id, @U8 int offset, @U8 int length) {}

    /** One texture of one part, swapped for another. */
    @Wire
    public record TextureChange(
            @U8 int part,
            @Packed(TEXTURES) DataId oldTexture,
            @Packed(TEXTURES) DataId newTexture) {}

    /** Another mesh for one part. */
    @Wire
    public record PartChange(@U8 int part, @Packed(MESHES) DataId mesh) {}

    public ModelData {
        subPalettes = List.copyOf(subPalettes);
        textureChanges = List.copyOf(textureChanges);
        partChanges = List.copyOf(partChanges);
    }

    public ModelData(
            DataId palette,
            List<SubPalette> subPalettes,
            List<TextureChange> textureChanges,
            List<PartChange> partChanges) {
        this(VERSION, palette, subPalettes, textureChanges, partChanges);
    }

    static ModelData read(WireReader in) {
        int version = in.u8();
        int palettes = in.u8();
        int textures = in.u8();
        int parts = in.u8();
        var model =
                new ModelData(
                        version,
                        palettes > 0 ? in.packedId(PALETTES) : DataId.NONE,
                        in.list(palettes, 4, ModelDataSubPaletteCodec::read),
                        in.list(textures, 5, ModelDataTextureChangeCodec::read),
                        in.list(parts, 3, ModelDataPartChangeCodec::read));
        in.align();
        // Most objects have no changes, and a table keeps thousands of them.
        return model.equals(PLAIN) ? PLAIN : model;
    }

    void write(WireWriter out) {
        out.u8(version).u8(subPalettes.size()).u8(textureChanges.size()).u8(partChanges.size());
        if (!subPalettes.isEmpty()) {
            out.packedId(palette, PALETTES);
        }
        subPalettes.forEach(each -> ModelDataSubPaletteCodec.write(out, each));
        textureChanges.forEach(each -> ModelDataTextureChangeCodec.write(out, each));
        partChanges.forEach(each -> ModelDataPartChangeCodec.write(out, each));
        out.align();
    }
}
