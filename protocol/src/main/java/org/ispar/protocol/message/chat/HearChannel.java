package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatChannel;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Someone speaks on a channel. The name is empty for the player's own words. */
@Opcode(value = 0x0147, ace = "ChannelBroadcast")
public record HearChannel(ChatChannel channel, String senderName, String text)
        implements GameEvent {}
