package org.ispar.protocol.message.allegiance;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Offers to become a player's vassal. */
@Opcode(value = 0x001D, ace = "SwearAllegiance")
public record SwearAllegiance(ObjectGuid patron) implements GameAction {}
