package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the arena of those who fight other players with nothing at stake. */
@Opcode(value = 0x0026, ace = "TeleToPklArena")
public record RecallToPkLiteArena() implements GameAction {}
