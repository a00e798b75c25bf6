package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Text for a box that the player must close. */
@Opcode(0x0004)
public record PopupString(String text) implements GameEvent {}
