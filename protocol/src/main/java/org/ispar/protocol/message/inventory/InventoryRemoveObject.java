package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** A thing was used up, merged or given away. */
@Opcode(value = 0x0024, ace = "InventoryRemoveObject")
public record InventoryRemoveObject(ObjectGuid item) implements ServerMessage {}
