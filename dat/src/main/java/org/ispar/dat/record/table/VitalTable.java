package org.ispar.dat.record.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** How the greatest health, stamina and mana follow from the attributes. */
@Wire
@Opcode(0x0E000003)
public record VitalTable(DataId id, Formula health, Formula stamina, Formula mana)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E000003);
}
