package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets a player swear into a locked allegiance. */
@Opcode(value = 0x0040, ace = "SetAllegianceApprovedVassal")
public record ApproveVassal(String name) implements GameAction {}
