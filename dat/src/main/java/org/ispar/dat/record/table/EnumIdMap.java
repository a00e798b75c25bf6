package org.ispar.dat.record.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * Records by number, so that the client needn't know their ids. The master map lists the other
 * maps.
 */
@Wire
@Opcode(0x25000000)
public record EnumIdMap(
        DataId id,
        @Count(Prefix.HASH_COMPRESSED) Table<@U32 Integer, DataId> clientIds,
        @Count(Prefix.HASH_COMPRESSED)
                Table<@U32 Integer, @Count(Prefix.COMPRESSED) String> clientNames,
        @Count(Prefix.HASH_COMPRESSED) Table<@U32 Integer, DataId> serverIds,
        @Count(Prefix.HASH_COMPRESSED)
                Table<@U32 Integer, @Count(Prefix.COMPRESSED) String> serverNames)
        implements DatRecord {}
