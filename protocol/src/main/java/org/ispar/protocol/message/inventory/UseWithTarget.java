package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to use one thing on another. */
@Opcode(value = 0x0035, ace = "UseWithTarget")
public record UseWithTarget(ObjectGuid object, ObjectGuid target) implements GameAction {}
