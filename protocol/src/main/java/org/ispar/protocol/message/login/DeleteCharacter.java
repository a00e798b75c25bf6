package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Deletes the character at an index of the {@link CharacterList}. */
@Opcode(value = 0xF655, ace = "CharacterDelete")
public record DeleteCharacter(String account, int slot) implements ClientMessage {}
