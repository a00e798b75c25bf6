package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A line that shows for a moment, often the reason for a refusal. */
@Opcode(value = 0x02EB, ace = "CommunicationTransientString")
public record TransientString(String text) implements GameEvent {}
