package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Adds a character to the friends. */
@Opcode(value = 0x0018, ace = "AddFriend")
public record AddFriend(String name) implements GameAction {}
