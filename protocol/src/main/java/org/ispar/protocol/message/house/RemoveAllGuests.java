package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Empties the guest list. */
@Opcode(value = 0x025E, ace = "RemoveAllPermanentGuests")
public record RemoveAllGuests() implements GameAction {}
