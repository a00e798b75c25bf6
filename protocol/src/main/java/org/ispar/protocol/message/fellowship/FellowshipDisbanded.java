package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The fellowship has been disbanded. */
@Opcode(value = 0x02BF, ace = "FellowshipDisband")
public record FellowshipDisbanded() implements GameEvent {}
