package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Death has ended the enchantments that have a duration, but not vitae or cooldowns. */
@Opcode(value = 0x02C6, ace = "MagicPurgeEnchantments")
public record PurgeEnchantments() implements GameEvent {}
