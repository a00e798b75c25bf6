package org.ispar.protocol.message.magic;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Several enchantments begin, or are renewed. */
@Opcode(value = 0x02C4, ace = "MagicUpdateMultipleEnchantments")
public record UpdateEnchantments(List<EnchantmentData> enchantments) implements GameEvent {}
