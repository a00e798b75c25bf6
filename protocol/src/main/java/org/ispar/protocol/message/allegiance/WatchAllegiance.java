package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for an {@link AllegianceUpdate}, and tells whether the client goes on showing it. */
@Opcode(0x001F)
public record WatchAllegiance(boolean watching) implements GameAction {}
