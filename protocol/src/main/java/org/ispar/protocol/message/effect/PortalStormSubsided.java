package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The portal storm has passed. */
@Opcode(value = 0x02CC, ace = "MiscPortalstormSubsided")
public record PortalStormSubsided() implements GameEvent {}
