package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** An older way to manage friends, which ACE only says it doesn't use. */
@Opcode(value = 0xF7CD, ace = "FriendsOld")
public record FriendsCommand(int command, String name) implements ClientMessage {}
