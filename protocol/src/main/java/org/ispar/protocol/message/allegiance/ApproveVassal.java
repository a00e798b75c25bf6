package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets a player swear into a locked allegiance. */
@Opcode(0x0040)
public record ApproveVassal(String name) implements GameAction {}
