package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Picks the character to play. */
@Opcode(0xF657)
public record EnterWorld(ObjectGuid character, String account) implements ClientMessage {}
