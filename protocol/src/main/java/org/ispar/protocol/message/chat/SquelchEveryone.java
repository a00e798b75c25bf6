package org.ispar.protocol.message.chat;

import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Stops or resumes one kind of text from anyone. */
@Opcode(value = 0x005B, ace = "ModifyGlobalSquelch")
public record SquelchEveryone(boolean squelched, ChatType type) implements GameAction {}
