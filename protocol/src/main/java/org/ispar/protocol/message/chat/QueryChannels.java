package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks which channels the player may use. */
@Opcode(value = 0x0149, ace = "IndexChannels")
public record QueryChannels() implements GameAction {}
