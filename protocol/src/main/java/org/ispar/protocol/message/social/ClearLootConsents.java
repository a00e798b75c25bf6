package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives up every permission that others have granted. */
@Opcode(0x0216)
public record ClearLootConsents() implements GameAction {}
