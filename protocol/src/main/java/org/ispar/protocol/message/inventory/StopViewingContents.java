package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The player has closed a chest or a corpse. */
@Opcode(value = 0x0195, ace = "NoLongerViewingContents")
public record StopViewingContents(ObjectGuid container) implements GameAction {}
