package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A spell is no longer in the spellbook. */
@Opcode(value = 0x01A8, ace = "MagicRemoveSpell")
public record SpellForgotten(LayeredSpell spell) implements GameEvent {}
