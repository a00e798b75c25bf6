package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the marketplace. */
@Opcode(value = 0x028D, ace = "TeleToMarketPlace")
public record RecallToMarketplace() implements GameAction {}
