package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The open chest or corpse is closed. */
@Opcode(value = 0x0052, ace = "CloseGroundContainer")
public record CloseContainer(ObjectGuid container) implements GameEvent {}
