package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player's place in its allegiance; the profile has no monarch if there is none. */
@Opcode(value = 0x0020, ace = "AllegianceUpdate")
public record AllegianceUpdate(int rank, AllegianceProfile profile) implements GameEvent {}
