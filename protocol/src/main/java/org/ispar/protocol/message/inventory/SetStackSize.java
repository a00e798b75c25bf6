package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.protocol.message.ServerMessage;

/** A stack's new size and worth. The stamp is that of the stack size as a property. */
@Opcode(value = 0x0197, ace = "SetStackSize")
public record SetStackSize(@U8 int stamp, ObjectGuid item, int stackSize, int value)
        implements ServerMessage {}
