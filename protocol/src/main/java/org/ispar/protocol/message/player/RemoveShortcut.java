package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Empties a slot of the toolbar. The server doesn't answer. */
@Opcode(value = 0x019D, ace = "RemoveShortCut")
public record RemoveShortcut(int slot) implements GameAction {}
