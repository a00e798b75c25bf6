package org.ispar.protocol.message.patch;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** The client ends the exchange. ACE has no handler for it. */
@Opcode(0xF7EB)
public record PatchAbandoned() implements ClientMessage {}
