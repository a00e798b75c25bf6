package org.ispar.protocol.message;

/** What one side sends the other: an opcode and a body. */
public sealed interface Message permits ServerMessage, ClientMessage {}
