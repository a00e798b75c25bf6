package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An administrator's fog or sound. */
@Opcode(0xEA60)
public record ChangeEnvirons(Environs change) implements ServerMessage {}
