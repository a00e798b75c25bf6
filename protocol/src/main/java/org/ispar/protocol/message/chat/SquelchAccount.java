package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Stops or resumes all text from the account that a character belongs to. */
@Opcode(value = 0x0059, ace = "ModifyAccountSquelch")
public record SquelchAccount(boolean squelched, String name) implements GameAction {}
