package org.ispar.protocol.message.allegiance;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** An update that was asked for won't come. ACE never sends it. */
@Opcode(value = 0x0003, ace = "AllegianceUpdateAborted")
public record AllegianceUpdateAborted(WeenieError error) implements GameEvent {}
