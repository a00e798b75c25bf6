package org.ispar.practice.assets.catalogue;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;

/** What a server says in an ObjDesc, over the base palette {@link PracticeModel#PALETTE}. */
public record Outfit(List<Range> ranges, List<Swap> swaps) {
    /** The skin's colours in the palette, counted in eights. */
    public static final int SKIN_RANGE = 1;

    /** The hair's colours in the palette, counted in eights. */
    public static final int HAIR_RANGE = 2;

    /** Colours taken from another palette. Offset and length count in eights, as on the wire. */
    public record Range(DataId palette, int offset, int length) {}

    /** Another GfxObj for a part. */
    public record Swap(int part, DataId model) {}

    public Outfit {
        ranges = List.copyOf(ranges);
        swaps = List.copyOf(swaps);
    }

    /** A {@link PracticeModel#HUMAN} in some clothes. */
    public static Outfit ofHuman(Dye skin, Dye hair, Map<Garment, Dye> clothes) {
        var ranges = new ArrayList<Range>();
        ranges.add(new Range(skin.palette(), SKIN_RANGE, 1));
        ranges.add(new Range(hair.palette(), HAIR_RANGE, 1));
        var outermost = new EnumMap<HumanPart, Swap>(HumanPart.class);
        for (var garment : Garment.values()) {
            var dye = clothes.get(garment);
            if (dye != null) {
                ranges.add(new Range(dye.palette(), garment.paletteRange(), 1));
                garment.covers()
                        .forEach(part ->
                                outermost.put(part, new Swap(part.index(), garment.model(part))));
            }
        }
        return new Outfit(ranges, List.copyOf(outermost.values()));
    }

    /** A garment that nobody wears. */
    public static Outfit ofItem(Garment garment, Dye dye) {
        return new Outfit(List.of(new Range(dye.palette(), garment.paletteRange(), 1)), List.of());
    }
}
