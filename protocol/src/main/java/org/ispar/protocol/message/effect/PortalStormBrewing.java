package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The place is crowded enough for a portal storm to gather. */
@Opcode(value = 0x02C9, ace = "MiscPortalStormBrewing")
public record PortalStormBrewing(float extent) implements GameEvent {}
