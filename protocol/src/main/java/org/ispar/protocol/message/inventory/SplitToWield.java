package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a new stack, wielded. */
@Opcode(value = 0x019B, ace = "StackableSplitToWield")
public record SplitToWield(ObjectGuid stack, EquipMask location, int amount)
        implements GameAction {}
