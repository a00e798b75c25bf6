package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How long a character has been played, in words. The name is empty for the player. */
@Opcode(value = 0x01C3, ace = "QueryAgeResponse")
public record Age(String name, String age) implements GameEvent {}
