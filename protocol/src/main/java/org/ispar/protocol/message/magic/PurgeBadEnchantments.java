package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Death has ended the harmful enchantments only. */
@Opcode(value = 0x0312, ace = "MagicPurgeBadEnchantments")
public record PurgeBadEnchantments() implements GameEvent {}
