package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Death has ended the harmful enchantments only. */
@Opcode(0x0312)
public record PurgeBadEnchantments() implements GameEvent {}
