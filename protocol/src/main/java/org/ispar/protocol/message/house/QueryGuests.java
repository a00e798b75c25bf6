package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the {@link GuestList}. */
@Opcode(value = 0x024D, ace = "RequestFullGuestList")
public record QueryGuests() implements GameAction {}
