package org.ispar.dat.record.effect;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Sound;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** Which Waves an object plays for each of the game's sounds. */
@Wire
@Opcode(0x20000000)
public record SoundTable(
        DataId id,
        int key,
        List<Choice> defaults,
        @Count(Prefix.HASH_16) Table<Sound, Choices> sounds)
        implements DatRecord {
    /** The Waves of one sound, of which one is played. */
    @Wire
    public record Choices(List<Choice> choices, int reserved) {}

    /** A Wave, and how likely and how loud it is. */
    @Wire
    public record Choice(DataId wave, float priority, float probability, float volume) {}
}
