package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for an {@link AllegianceUpdate}, and tells whether the client goes on showing it. */
@Opcode(value = 0x001F, ace = "AllegianceUpdateRequest")
public record WatchAllegiance(boolean watching) implements GameAction {}
