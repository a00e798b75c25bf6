package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Puts a spell on one of the eight bars. The server doesn't answer. */
@Opcode(value = 0x01E3, ace = "AddSpellFavorite")
public record AddToSpellBar(SpellId spell, int slot, int bar) implements GameAction {}
