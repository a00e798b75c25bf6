package org.ispar.protocol.message.player;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.inventory.ContentEntry;

/**
 * The player at login. The things that it lists are described by creates of their own, before or
 * after.
 */
@Opcode(value = 0x0013, ace = "PlayerDescription")
public record PlayerDescription(
        PropertyTables properties,
        Qualities qualities,
        PlayerOptions options,
        List<ContentEntry> contents,
        List<Equipped> equipment)
        implements GameEvent {
    /** One thing that is worn or wielded. */
    @Wire
    public record Equipped(ObjectGuid guid, EquipMask location, Coverage priority) {}
}
