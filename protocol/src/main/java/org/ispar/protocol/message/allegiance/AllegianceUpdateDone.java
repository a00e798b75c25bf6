package org.ispar.protocol.message.allegiance;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Ends an update. */
@Opcode(value = 0x01C8, ace = "AllegianceAllegianceUpdateDone")
public record AllegianceUpdateDone(WeenieError error) implements GameEvent {}
