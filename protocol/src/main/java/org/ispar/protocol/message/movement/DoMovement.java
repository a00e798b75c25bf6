package org.ispar.protocol.message.movement;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.HoldKey;
import org.ispar.protocol.message.GameAction;

/**
 * A key goes down, in a client that leaves its movement to the server. ACE has no handler for it.
 */
@Opcode(value = 0xF61E, ace = "DoMovementCommand")
public record DoMovement(MotionCommand command, float speed, HoldKey holdKey)
        implements GameAction {}
