package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** A line from the server for the chat window. */
@Opcode(value = 0xF7E0, ace = "ServerMessage")
public record SystemChat(String text, ChatType type) implements ServerMessage {}
