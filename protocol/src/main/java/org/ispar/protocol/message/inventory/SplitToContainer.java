package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a new stack in a container. */
@Opcode(value = 0x0055, ace = "StackableSplitToContainer")
public record SplitToContainer(ObjectGuid stack, ObjectGuid container, int slot, int amount)
        implements GameAction {}
