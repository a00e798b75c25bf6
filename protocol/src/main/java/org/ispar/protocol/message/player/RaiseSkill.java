package org.ispar.protocol.message.player;

import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Unsigned32;

/** Spends experience on a skill. */
@Opcode(0x0046)
public record RaiseSkill(Skill skill, @Using(Unsigned32.class) long experience)
        implements GameAction {}
