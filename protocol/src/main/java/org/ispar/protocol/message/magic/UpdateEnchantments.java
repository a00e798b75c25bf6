package org.ispar.protocol.message.magic;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Several enchantments begin, or are renewed. */
@Opcode(0x02C4)
public record UpdateEnchantments(List<EnchantmentData> enchantments) implements GameEvent {}
