package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player has a new title, or shows another. */
@Opcode(value = 0x002B, ace = "UpdateTitle")
public record TitleEarned(int title, boolean shown) implements GameEvent {}
