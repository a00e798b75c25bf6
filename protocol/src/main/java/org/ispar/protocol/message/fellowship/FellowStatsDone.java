package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Ends a run of updates to vitals. ACE never sends it. */
@Opcode(value = 0x01CA, ace = "FellowshipFellowStatsDone")
public record FellowStatsDone() implements GameEvent {}
