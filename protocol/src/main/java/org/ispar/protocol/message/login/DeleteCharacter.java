package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Deletes the character at an index of the {@link CharacterList}. */
@Opcode(0xF655)
public record DeleteCharacter(String account, int slot) implements ClientMessage {}
