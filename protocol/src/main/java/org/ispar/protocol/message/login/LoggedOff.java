package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The character has left the world. */
@Opcode(value = 0xF653, ace = "CharacterLogOff")
public record LoggedOff() implements ServerMessage {}
