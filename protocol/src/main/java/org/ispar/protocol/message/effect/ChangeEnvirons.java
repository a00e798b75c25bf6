package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An administrator's fog or sound. */
@Opcode(value = 0xEA60, ace = "AdminEnvirons")
public record ChangeEnvirons(Environs change) implements ServerMessage {}
