package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The text that goes with one of the game's gestures. */
@Opcode(value = 0x01E1, ace = "SoulEmote")
public record SoulEmote(String text) implements GameAction {}
