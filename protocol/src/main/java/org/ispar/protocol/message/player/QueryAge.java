package org.ispar.protocol.message.player;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/**
 * Asks how long a character has been played. Send none for the player: ACE reads the word as a
 * string.
 */
@Opcode(value = 0x01C2, ace = "QueryAge")
public record QueryAge(ObjectGuid target) implements GameAction {}
