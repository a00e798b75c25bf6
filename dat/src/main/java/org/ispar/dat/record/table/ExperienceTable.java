package org.ispar.dat.record.table;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * The total experience that each rank or level takes, from 0 up to the highest. The words are
 * unsigned.
 */
@Wire
@Opcode(0x0E000018)
public record ExperienceTable(
        DataId id,
        int maxAttributeRank,
        int maxVitalRank,
        int maxTrainedRank,
        int maxSpecializedRank,
        int maxLevel,
        @Count(by = "attributeRows") List<@U32 Integer> attributes,
        @Count(by = "vitalRows") List<@U32 Integer> vitals,
        @Count(by = "trainedRows") List<@U32 Integer> trainedSkills,
        @Count(by = "specializedRows") List<@U32 Integer> specializedSkills,
        @Count(by = "levelRows") List<Long> levels,
        @Count(by = "levelRows") List<Integer> skillCredits)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E000018);

    /** Sets the id and the highest ranks. */
    public ExperienceTable(
            List<Integer> attributes,
            List<Integer> vitals,
            List<Integer> trainedSkills,
            List<Integer> specializedSkills,
            List<Long> levels,
            List<Integer> skillCredits) {
        this(
                ID,
                attributes.size() - 1,
                vitals.size() - 1,
                trainedSkills.size() - 1,
                specializedSkills.size() - 1,
                levels.size() - 1,
                attributes,
                vitals,
                trainedSkills,
                specializedSkills,
                levels,
                skillCredits);
    }

    static int attributeRows(int maxAttributeRank) {
        return maxAttributeRank + 1;
    }

    static int vitalRows(int maxVitalRank) {
        return maxVitalRank + 1;
    }

    static int trainedRows(int maxTrainedRank) {
        return maxTrainedRank + 1;
    }

    static int specializedRows(int maxSpecializedRank) {
        return maxSpecializedRank + 1;
    }

    static int levelRows(int maxLevel) {
        return maxLevel + 1;
    }
}
