package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a spell off a bar. The server doesn't answer. */
@Opcode(0x01E4)
public record RemoveFromSpellBar(SpellId spell, int bar) implements GameAction {}
