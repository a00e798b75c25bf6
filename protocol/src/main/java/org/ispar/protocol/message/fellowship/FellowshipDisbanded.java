package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The fellowship is no more. */
@Opcode(0x02BF)
public record FellowshipDisbanded() implements GameEvent {}
