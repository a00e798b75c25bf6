package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a skill of an object. */
@Opcode(value = 0x02DE, ace = "PublicUpdateSkill")
public record PublicUpdateSkill(@U8 int stamp, ObjectGuid guid, Skill key, SkillState value)
        implements PropertyChange.OfSkill {}
