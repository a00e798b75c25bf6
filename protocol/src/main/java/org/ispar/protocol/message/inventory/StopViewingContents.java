package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The player has closed a chest or a corpse. */
@Opcode(0x0195)
public record StopViewingContents(ObjectGuid container) implements GameAction {}
