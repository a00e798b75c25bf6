package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the lifestone that the player is tied to. */
@Opcode(value = 0x0063, ace = "TeleToLifestone")
public record RecallToLifestone() implements GameAction {}
