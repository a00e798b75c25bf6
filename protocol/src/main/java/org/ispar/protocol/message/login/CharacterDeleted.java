package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The deletion was accepted; a new list follows. */
@Opcode(value = 0xF655, ace = "CharacterDelete")
public record CharacterDeleted() implements ServerMessage {}
