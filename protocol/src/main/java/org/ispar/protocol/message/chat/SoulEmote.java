package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The text that goes with one of the game's gestures. */
@Opcode(0x01E1)
public record SoulEmote(String text) implements GameAction {}
