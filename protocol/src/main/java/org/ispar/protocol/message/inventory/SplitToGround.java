package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a new stack on the ground. */
@Opcode(value = 0x0056, ace = "StackableSplitTo3D")
public record SplitToGround(ObjectGuid stack, int amount) implements GameAction {}
