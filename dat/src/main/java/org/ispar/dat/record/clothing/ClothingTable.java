package org.ispar.dat.record.clothing;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * What a garment does to whoever wears it.
 *
 * @param fits by the wearer's Setup
 * @param dyes by the garment's palette template
 */
@Wire
@Opcode(0x10000000)
public record ClothingTable(
        DataId id,
        @Count(Prefix.HASH_16) Table<DataId, Fit> fits,
        @Count(Prefix.HASH_16) Table<Integer, Dye> dyes)
        implements DatRecord {
    /** The parts that the garment covers on one body. */
    @Wire
    public record Fit(List<Part> parts) {}

    /** The mesh that a part gets, and the textures swapped on it. */
    @Wire
    public record Part(int part, DataId gfxObj, List<Texture> textures) {}

    /** One SurfaceTexture in place of another. */
    @Wire
    public record Texture(DataId oldTexture, DataId newTexture) {}

    /** One colouring of the garment, and its icon in that colouring. */
    @Wire
    public record Dye(DataId icon, List<Shades> shades) {}

    /** Ranges of the wearer's palette, and the set that their colours come from. */
    @Wire
    public record Shades(List<Range> ranges, DataId paletteSet) {}

    /** A stretch of a palette, counted in colours. */
    @Wire
    public record Range(int firstColor, int colorCount) {}
}
