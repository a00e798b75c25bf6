package org.ispar.protocol.message.property;

import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the ranks of a skill of the player. */
@Opcode(value = 0x02DF, ace = "PrivateUpdateSkillLevel")
public record PrivateUpdateSkillRanks(@U8 int stamp, Skill key, int value)
        implements PropertyChange.OfSkillRanks {}
