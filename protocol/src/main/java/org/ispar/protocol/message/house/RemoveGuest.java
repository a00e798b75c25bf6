package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a player off the guest list. */
@Opcode(value = 0x0246, ace = "RemovePermanentGuest")
public record RemoveGuest(String name) implements GameAction {}
