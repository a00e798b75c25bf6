package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether the player is away from the keyboard. */
@Opcode(value = 0x000F, ace = "SetAfkMode")
public record SetAway(boolean away) implements GameAction {}
