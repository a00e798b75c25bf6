package org.ispar.protocol.message.movement;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** A jump by a client that leaves its movement to the server. ACE has no handler for it. */
@Opcode(value = 0xF7C9, ace = "JumpNonAutonomous")
public record RequestJump(float extent) implements GameAction {}
