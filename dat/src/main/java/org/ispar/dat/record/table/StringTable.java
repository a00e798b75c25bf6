package org.ispar.dat.record.table;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wide;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** Texts in one language, by the hash of their names. */
@Wire
@Opcode(0x23000000)
public record StringTable(
        DataId id, int language, @Count(Prefix.HASH_COMPRESSED) Table<@U32 Integer, Text> texts)
        implements DatRecord {
    /** A text in pieces, between which go the variables with these hashes. */
    @Wire
    public record Text(
            DataId table,
            List<@Wide @Count(Prefix.COMPRESSED) String> pieces,
            List<@U32 Integer> variables,
            @U8 boolean hasVariableNames) {}
}
