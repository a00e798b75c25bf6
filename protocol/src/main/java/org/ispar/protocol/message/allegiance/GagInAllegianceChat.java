package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Silences a member in the allegiance's room, or ends that. */
@Opcode(0x0041)
public record GagInAllegianceChat(String name, boolean gagged) implements GameAction {}
