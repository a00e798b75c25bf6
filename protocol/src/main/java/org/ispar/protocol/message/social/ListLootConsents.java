package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks who has granted permission, which comes as text. */
@Opcode(0x0217)
public record ListLootConsents() implements GameAction {}
