package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.GameEvent;

/** Who may enter the player's house. Roommates are the account's other characters. */
@Opcode(value = 0x0257, ace = "UpdateHAR")
public record GuestList(
        @U32 int version,
        HouseAccess access,
        ObjectGuid monarch,
        @Count(Prefix.HASH_16) Table<ObjectGuid, Guest> guests,
        List<ObjectGuid> roommates)
        implements GameEvent {
    /** One guest. */
    @Wire
    public record Guest(boolean mayUseStorage, String name) {}
}
