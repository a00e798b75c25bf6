package org.ispar.protocol.message.patch;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** The client has stored all that was announced. */
@Opcode(value = 0xF7EA, ace = "DDD_EndDDD")
public record PatchApplied() implements ClientMessage {}
