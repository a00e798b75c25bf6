package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** An enchantment begins, or is renewed. */
@Opcode(value = 0x02C2, ace = "MagicUpdateEnchantment")
public record UpdateEnchantment(EnchantmentData enchantment) implements GameEvent {}
