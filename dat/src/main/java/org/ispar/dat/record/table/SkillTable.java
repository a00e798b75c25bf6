package org.ispar.dat.record.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** Every skill's name, cost and formula. */
@Wire
@Opcode(0x0E000004)
public record SkillTable(DataId id, @Count(Prefix.HASH_16) Table<Skill, Row> skills)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E000004);

    /**
     * One skill.
     *
     * @param specializedCost in credits, with the cost of training counted in
     * @param category 1 combat, 2 other, 3 magic
     * @param minTraining 1 if it can be used untrained, 2 if it must be trained
     */
    @Wire
    public record Row(
            String description,
            String name,
            DataId icon,
            int trainedCost,
            int specializedCost,
            int category,
            boolean offeredAtCreation,
            int minTraining,
            Formula formula,
            double upperBound,
            double lowerBound,
            double learnFactor) {}
}
