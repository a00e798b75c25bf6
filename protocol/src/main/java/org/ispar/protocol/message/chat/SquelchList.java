package org.ispar.protocol.message.chat;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.GameEvent;

/** All that the player has squelched. */
@Opcode(value = 0x01F4, ace = "SetSquelchDB")
public record SquelchList(
        @Count(Prefix.HASH_16) Table<String, Integer> accounts,
        @Count(Prefix.HASH_16) Table<ObjectGuid, Squelch> characters,
        Squelch everyone)
        implements GameEvent {
    /** The kinds of text that are stopped, as words of a set with one bit for each chat type. */
    @Wire
    public record Squelch(List<@U32 Integer> typeBits, String name, boolean wholeAccount) {}
}
