package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Founds a fellowship. */
@Opcode(value = 0x00A2, ace = "FellowshipCreate")
public record CreateFellowship(String name, boolean shareExperience) implements GameAction {}
