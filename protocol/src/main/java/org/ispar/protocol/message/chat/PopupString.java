package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Text for a box that the player must close. */
@Opcode(value = 0x0004, ace = "PopupString")
public record PopupString(String text) implements GameEvent {}
