package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How long a character has been played, in words. The name is empty for the player. */
@Opcode(0x01C3)
public record Age(String name, String age) implements GameEvent {}
