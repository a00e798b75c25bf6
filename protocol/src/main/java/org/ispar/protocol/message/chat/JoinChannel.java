package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatChannel;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Starts listening to a channel of the staff. */
@Opcode(value = 0x0145, ace = "AddChannel")
public record JoinChannel(ChatChannel channel) implements GameAction {}
