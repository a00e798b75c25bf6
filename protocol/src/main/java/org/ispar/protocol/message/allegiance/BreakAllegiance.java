package org.ispar.protocol.message.allegiance;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Breaks with the patron or with a vassal. */
@Opcode(value = 0x001E, ace = "BreakAllegiance")
public record BreakAllegiance(ObjectGuid player) implements GameAction {}
