package org.ispar.dat.record.animation;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * Which clips a creature plays for each motion in each stance. See {@link #key}.
 *
 * @param cycles motions that repeat
 * @param modifiers motions that are added to a cycle, such as turning while running
 * @param links from a motion, by the whole number of the command or stance that follows, what is
 *     played between
 */
@Wire
@Opcode(0x09000000)
public record MotionTable(
        DataId id,
        MotionStance defaultStance,
        Table<MotionStance, MotionCommand> stanceDefaults,
        Table<@U32 Integer, MotionData> cycles,
        Table<@U32 Integer, MotionData> modifiers,
        Table<@U32 Integer, Links> links)
        implements DatRecord {
    /** The ways out of one motion. */
    @Wire
    public record Links(Table<@U32 Integer, MotionData> targets) {}

    /** The key of a cycle, a modifier or a motion's links. */
    public static int key(MotionStance stance, MotionCommand motion) {
        return key(stance.value(), motion.value());
    }

    /** The same from whole numbers, where 0 stands for any stance or any motion. */
    public static int key(int stance, int motion) {
        return stance << 16 | (motion & 0xFFFFFF);
    }
}
