package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a {@link Pong}. */
@Opcode(value = 0x01E9, ace = "PingRequest")
public record Ping() implements GameAction {}
