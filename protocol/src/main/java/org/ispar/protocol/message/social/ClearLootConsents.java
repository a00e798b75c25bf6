package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives up every permission that others have granted. */
@Opcode(value = 0x0216, ace = "ClearPlayerConsentList")
public record ClearLootConsents() implements GameAction {}
