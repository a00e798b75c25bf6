package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatChannel;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Says something to the fellowship, a part of the allegiance, or the staff. */
@Opcode(value = 0x0147, ace = "ChatChannel")
public record TalkOnChannel(ChatChannel channel, String text) implements GameAction {}
