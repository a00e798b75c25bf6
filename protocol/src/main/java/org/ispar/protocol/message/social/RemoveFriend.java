package org.ispar.protocol.message.social;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a character off the friends. */
@Opcode(value = 0x0017, ace = "RemoveFriend")
public record RemoveFriend(ObjectGuid friend) implements GameAction {}
