package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A spell is now in the spellbook. */
@Opcode(0x02C1)
public record SpellLearned(LayeredSpell spell) implements GameEvent {}
