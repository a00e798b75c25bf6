package org.ispar.protocol.message.patch;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The client's files are accepted, and it may go on to pick a character. */
@Opcode(value = 0xF7EA, ace = "DDD_EndDDD")
public record EndPatch() implements ServerMessage {}
