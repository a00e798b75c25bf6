package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Empties the guest list. */
@Opcode(0x025E)
public record RemoveAllGuests() implements GameAction {}
