package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Retail shows it as a {@link TransientString}. No catalogue has a name for it. */
@Opcode(0x0317)
public record RetailTransientString(String text) implements GameEvent {}
