package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to move part or all of one stack onto another. */
@Opcode(value = 0x0054, ace = "StackableMerge")
public record MergeStacks(ObjectGuid source, ObjectGuid target, int amount) implements GameAction {}
