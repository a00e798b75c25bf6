package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A portal storm carries the player off. */
@Opcode(value = 0x02CB, ace = "MiscPortalStorm")
public record PortalStorm() implements GameEvent {}
