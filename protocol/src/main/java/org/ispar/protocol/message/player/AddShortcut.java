package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Fills a slot of the toolbar. The server doesn't answer. */
@Opcode(value = 0x019C, ace = "AddShortCut")
public record AddShortcut(Shortcut shortcut) implements GameAction {}
