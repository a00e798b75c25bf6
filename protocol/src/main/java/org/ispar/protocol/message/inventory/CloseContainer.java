package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The open chest or corpse is closed. */
@Opcode(0x0052)
public record CloseContainer(ObjectGuid container) implements GameEvent {}
