package org.ispar.dat.record.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The quests that a character can hold a contract for, by number. */
@Wire
@Opcode(0x0E00001D)
public record ContractTable(DataId id, @Count(Prefix.HASH_16) Table<Integer, Row> contracts)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E00001D);

    /**
     * One contract. The flags name the quests from which the server works out its stage.
     *
     * @param progress has a {@code %d} for the count so far
     */
    @Wire
    public record Row(
            int version,
            int id,
            String name,
            String description,
            String progress,
            String startNpc,
            String endNpc,
            String stampedFlag,
            String startedFlag,
            String finishedFlag,
            String progressFlag,
            String timerFlag,
            String repeatFlag,
            Position start,
            Position end,
            Position area) {}
}
