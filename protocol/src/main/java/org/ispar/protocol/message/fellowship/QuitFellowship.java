package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Leaves the fellowship; its leader may end it. */
@Opcode(0x00A3)
public record QuitFellowship(boolean disband) implements GameAction {}
