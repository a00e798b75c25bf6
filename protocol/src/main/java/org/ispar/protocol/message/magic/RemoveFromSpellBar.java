package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a spell off a bar. The server doesn't answer. */
@Opcode(value = 0x01E4, ace = "RemoveSpellFavorite")
public record RemoveFromSpellBar(SpellId spell, int bar) implements GameAction {}
