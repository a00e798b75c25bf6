package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** What those who send a tell get while the player is away. */
@Opcode(value = 0x0010, ace = "SetAfkMessage")
public record SetAwayMessage(String text) implements GameAction {}
