package org.ispar.protocol.message.movement;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.HoldKey;
import org.ispar.protocol.message.GameAction;

/** The end of a {@link DoMovement}. */
@Opcode(value = 0xF661, ace = "StopMovementCommand")
public record StopMovement(MotionCommand command, HoldKey holdKey) implements GameAction {}
