package org.ispar.dat.record.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * What can be typed between stars, as in {@code *wave*}.
 *
 * @param poses from what is typed, in any case, to the name of a motion, such as {@code
 *     BowDeepState}
 * @param texts by the name of the motion
 */
@Wire
@Opcode(0x0E000007)
public record ChatPoseTable(
        DataId id,
        @Count(Prefix.HASH_16) Table<String, String> poses,
        @Count(Prefix.HASH_16) Table<String, Texts> texts)
        implements DatRecord {
    public static final DataId ID = new DataId(0x0E000007);

    /**
     * What follows "You", and what follows the character's name, where {@code %p} is "his" or
     * "her".
     */
    @Wire
    public record Texts(String own, String others) {}
}
