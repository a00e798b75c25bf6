package org.ispar.protocol.message.player;

import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameAction;

/** Spends experience on a skill. */
@Opcode(value = 0x0046, ace = "RaiseSkill")
public record RaiseSkill(Skill skill, @U32 long experience) implements GameAction {}
