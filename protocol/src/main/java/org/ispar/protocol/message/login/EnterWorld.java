package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Picks the character to play. */
@Opcode(value = 0xF657, ace = "CharacterEnterWorld")
public record EnterWorld(ObjectGuid character, String account) implements ClientMessage {}
