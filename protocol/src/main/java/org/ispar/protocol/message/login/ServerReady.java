package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The client may send {@link EnterWorld}. */
@Opcode(value = 0xF7DF, ace = "CharacterEnterWorldServerReady")
public record ServerReady() implements ServerMessage {}
