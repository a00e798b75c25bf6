package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** An enchantment is taken away, with no chat line for the player. */
@Opcode(value = 0x02C7, ace = "MagicDispelEnchantment")
public record DispelEnchantment(LayeredSpell spell) implements GameEvent {}
