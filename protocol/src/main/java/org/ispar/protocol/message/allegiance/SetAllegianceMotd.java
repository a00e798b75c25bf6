package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Sets the message of the day. */
@Opcode(value = 0x0254, ace = "SetMotd")
public record SetAllegianceMotd(String text) implements GameAction {}
