package org.ispar.dat.record.creation;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Heritage;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The character-creation table: where a character may start, and each heritage. */
@Wire
@Opcode(0x0E000002)
public record CharGen(
        DataId id,
        DataId idAgain,
        @Count(Prefix.COMPRESSED) List<StartArea> startAreas,
        @Count(Prefix.HASH_COMPRESSED) Table<Heritage, HeritageGroup> heritages)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E000002);

    /** A town to start in. */
    @Wire
    public record StartArea(
            @Count(Prefix.COMPRESSED) String name,
            @Count(Prefix.COMPRESSED) List<Position> positions) {}
}
