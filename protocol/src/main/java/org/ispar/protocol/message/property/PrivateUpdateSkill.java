package org.ispar.protocol.message.property;

import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a skill of the player. */
@Opcode(value = 0x02DD, ace = "PrivateUpdateSkill")
public record PrivateUpdateSkill(@U8 int stamp, Skill key, SkillState value)
        implements PropertyChange.OfSkill {}
