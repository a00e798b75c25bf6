package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The client may send {@link EnterWorld}. */
@Opcode(0xF7DF)
public record ServerReady() implements ServerMessage {}
