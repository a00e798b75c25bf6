package org.ispar.protocol.message.magic;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Which schools and levels the spellbook shows. */
@Opcode(0x0286)
public record SetSpellbookFilter(SpellbookFilter filter) implements GameAction {}
