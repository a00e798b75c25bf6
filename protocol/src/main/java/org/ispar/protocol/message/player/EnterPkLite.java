package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to be able to fight other players with nothing at stake. */
@Opcode(value = 0x028F, ace = "EnterPkLite")
public record EnterPkLite() implements GameAction {}
