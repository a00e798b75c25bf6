package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Leaves the fellowship; its leader may end it. */
@Opcode(value = 0x00A3, ace = "FellowshipQuit")
public record QuitFellowship(boolean disband) implements GameAction {}
