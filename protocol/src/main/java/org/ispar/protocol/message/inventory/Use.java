package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to use a thing: to open, drink, read, enter or talk to it. */
@Opcode(value = 0x0036, ace = "Use")
public record Use(ObjectGuid object) implements GameAction {}
