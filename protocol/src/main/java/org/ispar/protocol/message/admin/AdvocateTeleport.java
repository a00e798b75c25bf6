package org.ispar.protocol.message.admin;

import org.ispar.core.space.Position;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** A member of the staff goes to a place picked on the map. */
@Opcode(value = 0x00D6, ace = "AdvocateTeleport")
public record AdvocateTeleport(String target, Position destination) implements GameAction {}
