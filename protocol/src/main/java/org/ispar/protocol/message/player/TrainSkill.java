package org.ispar.protocol.message.player;

import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Spends credits to train a skill. */
@Opcode(value = 0x0047, ace = "TrainSkill")
public record TrainSkill(Skill skill, int credits) implements GameAction {}
