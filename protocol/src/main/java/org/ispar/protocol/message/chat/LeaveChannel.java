package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatChannel;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Stops listening to a channel of the staff. */
@Opcode(value = 0x0146, ace = "RemoveChannel")
public record LeaveChannel(ChatChannel channel) implements GameAction {}
