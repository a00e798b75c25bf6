package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The answer to a {@link Ping}. */
@Opcode(0x01EA)
public record Pong() implements GameEvent {}
