package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Hands over the lead. */
@Opcode(value = 0x0290, ace = "FellowshipAssignNewLeader")
public record AssignFellowshipLeader(ObjectGuid fellow) implements GameAction {}
