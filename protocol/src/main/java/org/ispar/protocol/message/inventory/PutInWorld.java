package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A thing is now in no container and no hand. */
@Opcode(0x019A)
public record PutInWorld(ObjectGuid item) implements GameEvent {}
