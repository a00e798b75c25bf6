package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A spell is now in the spellbook. */
@Opcode(value = 0x02C1, ace = "MagicUpdateSpell")
public record SpellLearned(LayeredSpell spell) implements GameEvent {}
