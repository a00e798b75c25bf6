package org.ispar.dat.record.creation;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.clothing.ObjDesc;

/**
 * The body of one gender of a heritage, and the looks that it can be given.
 *
 * @param skinShades a PaletteSet
 * @param hairColors PaletteSets
 * @param eyeColors Palettes
 * @param clothingColors palette templates
 */
@Wire(builder = true)
public record Physique(
        @Count(Prefix.COMPRESSED) String name,
        int scalePercent,
        DataId setup,
        DataId soundTable,
        DataId icon,
        DataId basePalette,
        DataId skinShades,
        DataId scriptTable,
        DataId motionTable,
        @Aligned DataId combatTable,
        ObjDesc baseLooks,
        @Count(Prefix.COMPRESSED) List<DataId> hairColors,
        @Count(Prefix.COMPRESSED) List<HairStyle> hairStyles,
        @Count(Prefix.COMPRESSED) List<DataId> eyeColors,
        @Count(Prefix.COMPRESSED) List<Eyes> eyes,
        @Count(Prefix.COMPRESSED) List<Feature> noses,
        @Count(Prefix.COMPRESSED) List<Feature> mouths,
        @Count(Prefix.COMPRESSED) List<Garment> headgear,
        @Count(Prefix.COMPRESSED) List<Garment> shirts,
        @Count(Prefix.COMPRESSED) List<Garment> trousers,
        @Count(Prefix.COMPRESSED) List<Garment> footwear,
        @Count(Prefix.COMPRESSED) List<Integer> clothingColors) {
    /** A head of hair. */
    @Wire
    public record HairStyle(
            DataId icon, @U8 boolean bald, @Aligned DataId alternateSetup, ObjDesc looks) {}

    /** A pair of eyes, with hair and without. */
    @Wire
    public record Eyes(DataId icon, @Aligned DataId baldIcon, ObjDesc looks, ObjDesc baldLooks) {}

    /** A nose or a mouth. */
    @Wire
    public record Feature(@Aligned DataId icon, ObjDesc looks) {}

    /** A piece of starting clothing. */
    @Wire
    public record Garment(
            @Count(Prefix.COMPRESSED) String name, DataId clothingTable, WeenieClassId weenie) {}
}
