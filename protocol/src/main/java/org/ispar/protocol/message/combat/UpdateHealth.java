package org.ispar.protocol.message.combat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How much of its health the selected creature has. */
@Opcode(value = 0x01C0, ace = "UpdateHealth")
public record UpdateHealth(ObjectGuid guid, float fraction) implements GameEvent {}
