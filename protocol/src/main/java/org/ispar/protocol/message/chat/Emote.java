package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Describes what the player does, in free text. */
@Opcode(value = 0x01DF, ace = "Emote")
public record Emote(String text) implements GameAction {}
