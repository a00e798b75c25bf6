package org.ispar.protocol.message.magic;

import org.ispar.core.terms.SpellbookFilter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Which schools and levels the spellbook shows. */
@Opcode(value = 0x0286, ace = "SpellbookFilter")
public record SetSpellbookFilter(SpellbookFilter filter) implements GameAction {}
