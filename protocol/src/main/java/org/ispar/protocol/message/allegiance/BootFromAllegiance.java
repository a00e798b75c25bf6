package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Puts a member out of the allegiance. */
@Opcode(value = 0x0277, ace = "BreakAllegianceBoot")
public record BootFromAllegiance(String name, boolean wholeAccount) implements GameAction {}
