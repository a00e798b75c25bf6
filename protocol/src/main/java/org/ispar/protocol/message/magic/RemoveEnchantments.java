package org.ispar.protocol.message.magic;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Several enchantments have run out. */
@Opcode(value = 0x02C5, ace = "MagicRemoveMultipleEnchantments")
public record RemoveEnchantments(List<LayeredSpell> spells) implements GameEvent {}
