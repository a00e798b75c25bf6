package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** An enchantment has run out. */
@Opcode(value = 0x02C3, ace = "MagicRemoveEnchantment")
public record RemoveEnchantment(LayeredSpell spell) implements GameEvent {}
