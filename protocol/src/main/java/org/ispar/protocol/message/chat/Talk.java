package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Says something aloud. Text that starts with an at sign is a command for the server. */
@Opcode(value = 0x0015, ace = "Talk")
public record Talk(String text) implements GameAction {}
