package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Ends a run of updates. */
@Opcode(value = 0x01C9, ace = "FellowshipFellowUpdateDone")
public record FellowUpdateDone() implements GameEvent {}
