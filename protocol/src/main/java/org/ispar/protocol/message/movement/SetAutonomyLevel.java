package org.ispar.protocol.message.movement;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** How much of its own movement the client works out. ACE has no handler for it. */
@Opcode(value = 0xF752, ace = "AutonomyLevel")
public record SetAutonomyLevel(int level) implements GameAction {}
