package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to take a spell out of the spellbook. */
@Opcode(value = 0x01A8, ace = "RemoveSpellC2S")
public record ForgetSpell(SpellId spell) implements GameAction {}
