package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A thing is now in no container and no hand. */
@Opcode(value = 0x019A, ace = "InventoryPutObjectIn3D")
public record PutInWorld(ObjectGuid item) implements GameEvent {}
