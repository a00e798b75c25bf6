package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives up the permission that one player has granted. */
@Opcode(value = 0x0218, ace = "RemoveFromPlayerConsentList")
public record RemoveLootConsent(String name) implements GameAction {}
