package org.ispar.protocol.message.movement;

import org.ispar.core.space.Position;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.protocol.message.GameAction;

/** Where the player is, sent about once a second while it moves. */
@Opcode(value = 0xF753, ace = "AutonomousPosition")
public record AutonomousPosition(
        Position position, ReportStamps stamps, @Aligned @U8 boolean grounded)
        implements GameAction {}
