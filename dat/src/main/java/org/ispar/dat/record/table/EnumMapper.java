package org.ispar.dat.record.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The programmers' names for the values of one of the game's enumerations. */
@Wire
@Opcode(0x22000000)
public record EnumMapper(
        DataId id,
        DataId base,
        @Count(Prefix.HASH_COMPRESSED) Table<@U32 Integer, @Count(Prefix.COMPRESSED) String> names)
        implements DatRecord {}
