package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to put a thing on the ground. */
@Opcode(value = 0x001B, ace = "DropItem")
public record DropItem(ObjectGuid item) implements GameAction {}
