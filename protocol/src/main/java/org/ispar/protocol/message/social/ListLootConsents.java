package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks who has granted permission, which comes as text. */
@Opcode(value = 0x0217, ace = "DisplayPlayerConsentList")
public record ListLootConsents() implements GameAction {}
