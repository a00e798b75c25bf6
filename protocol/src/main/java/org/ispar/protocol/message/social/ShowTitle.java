package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Picks the title to show. */
@Opcode(0x002C)
public record ShowTitle(int title) implements GameAction {}
