package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Casts a spell that needs no target. */
@Opcode(value = 0x0048, ace = "CastUntargetedSpell")
public record CastSpell(SpellId spell) implements GameAction {}
