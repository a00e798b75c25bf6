package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to move part or all of one stack onto another. */
@Opcode(0x0054)
public record MergeStacks(ObjectGuid source, ObjectGuid target, int amount) implements GameAction {}
