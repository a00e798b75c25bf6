package org.ispar.dat.record.magic;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** What spells are made of, by the numbers in their formulas. */
@Wire
@Opcode(0x0E00000F)
public record SpellComponentTable(
        DataId id, @Count(Prefix.HASH_16) Table<Integer, Component> components)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E00000F);

    /**
     * One component.
     *
     * @param type 1 scarab, 2 herb, 3 powder, 4 potion, 5 talisman, 6 taper
     * @param syllable its part of the spoken words
     * @param burnRate how likely a cast is to use it up
     */
    @Wire
    public record Component(
            @Using(Scrambling.class) String name,
            int category,
            DataId icon,
            int type,
            MotionCommand gesture,
            float gestureSeconds,
            @Using(Scrambling.class) String syllable,
            float burnRate) {}
}
