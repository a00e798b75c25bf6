package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Empties the list of friends. */
@Opcode(value = 0x0025, ace = "RemoveAllFriends")
public record ClearFriends() implements GameAction {}
