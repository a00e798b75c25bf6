package org.ispar.protocol.message.house;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Why there is no {@link HouseData}: most often, the player has no house. */
@Opcode(value = 0x0226, ace = "HouseStatus")
public record HouseStatus(WeenieError error) implements GameEvent {}
