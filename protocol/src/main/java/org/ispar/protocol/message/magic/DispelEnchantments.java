package org.ispar.protocol.message.magic;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Several enchantments are taken away, with no chat line for the player. */
@Opcode(value = 0x02C8, ace = "MagicDispelMultipleEnchantments")
public record DispelEnchantments(List<LayeredSpell> spells) implements GameEvent {}
