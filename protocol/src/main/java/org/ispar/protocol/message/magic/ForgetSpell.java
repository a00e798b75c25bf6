package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to take a spell out of the spellbook. */
@Opcode(0x01A8)
public record ForgetSpell(SpellId spell) implements GameAction {}
