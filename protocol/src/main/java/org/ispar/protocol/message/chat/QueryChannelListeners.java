package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatChannel;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks who listens to a channel. */
@Opcode(value = 0x0148, ace = "ListChannels")
public record QueryChannelListeners(ChatChannel channel) implements GameAction {}
