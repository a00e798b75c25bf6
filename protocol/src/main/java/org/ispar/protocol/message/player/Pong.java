package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The answer to a {@link Ping}. */
@Opcode(value = 0x01EA, ace = "PingResponse")
public record Pong() implements GameEvent {}
