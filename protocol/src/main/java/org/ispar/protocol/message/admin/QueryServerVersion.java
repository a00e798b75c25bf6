package org.ispar.protocol.message.admin;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Asks for the server's version, which comes as text. */
@Opcode(value = 0xF7CC, ace = "GetServerVersion")
public record QueryServerVersion() implements ClientMessage {}
