package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.protocol.message.ServerMessage;

/** The account or the character may not come in. */
@Opcode(value = 0xF659, ace = "CharacterError")
public record CharacterRefused(CharacterError error) implements ServerMessage {}
