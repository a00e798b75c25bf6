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
 * Pairs of numbers that the client looks up both ways, such as a spell component and its weenie
 * class.
 */
@Wire
@Opcode(0x27000000)
public record DualEnumIdMap(
        DataId id,
        @Count(Prefix.HASH_COMPRESSED) Table<@U32 Integer, @U32 Integer> clientIds,
        @Count(Prefix.HASH_COMPRESSED)
                Table<@U32 Integer, @Count(Prefix.COMPRESSED) String> clientNames,
        @Count(Prefix.HASH_COMPRESSED) Table<@U32 Integer, @U32 Integer> serverIds,
        @Count(Prefix.HASH_COMPRESSED)
                Table<@U32 Integer, @Count(Prefix.COMPRESSED) String> serverNames)
        implements DatRecord {}
