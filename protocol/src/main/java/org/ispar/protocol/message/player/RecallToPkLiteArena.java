package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the arena of those who fight other players with nothing at stake. */
@Opcode(0x0026)
public record RecallToPkLiteArena() implements GameAction {}
