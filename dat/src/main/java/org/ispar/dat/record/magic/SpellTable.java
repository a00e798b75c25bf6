package org.ispar.dat.record.magic;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** Every spell, and the spells of each set of equipment. */
@Wire
@Opcode(0x0E00000E)
public record SpellTable(
        DataId id,
        @Count(Prefix.HASH_16) Table<SpellId, SpellEntry> spells,
        @Count(Prefix.HASH_16) Table<Integer, EquipmentSet> sets)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E00000E);

    /** A set's spells, by how many pieces or levels of it are worn. */
    @Wire
    public record EquipmentSet(@Count(Prefix.HASH_16) Table<Integer, Tier> tiers) {}

    /** The spells of one tier. */
    @Wire
    public record Tier(List<SpellId> spells) {}
}
