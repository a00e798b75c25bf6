package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Picks the title to show. */
@Opcode(value = 0x002C, ace = "TitleSet")
public record ShowTitle(int title) implements GameAction {}
