package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A portal storm is about to break. */
@Opcode(value = 0x02CA, ace = "MiscPortalStormImminent")
public record PortalStormImminent(float extent) implements GameEvent {}
