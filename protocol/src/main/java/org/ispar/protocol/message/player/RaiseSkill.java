package org.ispar.protocol.message.player;

import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameAction;

/** Spends experience on a skill. */
@Opcode(0x0046)
public record RaiseSkill(Skill skill, @U32 long experience) implements GameAction {}
