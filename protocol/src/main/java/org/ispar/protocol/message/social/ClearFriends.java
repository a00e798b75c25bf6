package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Empties the list of friends. */
@Opcode(0x0025)
public record ClearFriends() implements GameAction {}
