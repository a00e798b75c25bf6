package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Sets the message of the day. */
@Opcode(0x0254)
public record SetAllegianceMotd(String text) implements GameAction {}
