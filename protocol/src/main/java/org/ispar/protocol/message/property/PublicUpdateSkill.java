package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a skill of an object. */
@Opcode(0x02DE)
public record PublicUpdateSkill(@U8 int stamp, ObjectGuid guid, Skill key, SkillState value)
        implements PropertyChange.OfSkill {}
