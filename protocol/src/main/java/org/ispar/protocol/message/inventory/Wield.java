package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player now wears or wields a thing. */
@Opcode(value = 0x0023, ace = "WieldObject")
public record Wield(ObjectGuid item, EquipMask location) implements GameEvent {}
