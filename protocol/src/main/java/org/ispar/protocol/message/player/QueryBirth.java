package org.ispar.protocol.message.player;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/**
 * Asks when a character was made, which comes as text. Send none for the player: ACE reads the word
 * as a string.
 */
@Opcode(value = 0x01C4, ace = "QueryBirth")
public record QueryBirth(ObjectGuid target) implements GameAction {}
