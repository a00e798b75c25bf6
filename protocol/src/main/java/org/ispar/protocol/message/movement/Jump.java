package org.ispar.protocol.message.movement;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The player jumps, with a power from 0 to 1 and a velocity in its own frame. */
@Opcode(value = 0xF61B, ace = "Jump")
public record Jump(float extent, Vector3 velocity, Position position, ReportStamps stamps)
        implements GameAction {}
