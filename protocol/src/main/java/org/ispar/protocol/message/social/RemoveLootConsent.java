package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives up the permission that one player has granted. */
@Opcode(0x0218)
public record RemoveLootConsent(String name) implements GameAction {}
