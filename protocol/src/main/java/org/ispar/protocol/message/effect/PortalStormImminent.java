package org.ispar.protocol.message.effect;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A portal storm is about to break. */
@Opcode(0x02CA)
public record PortalStormImminent(float extent) implements GameEvent {}
