package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the ranks of a skill of an object. */
@Opcode(value = 0x02E0, ace = "PublicUpdateSkillLevel")
public record PublicUpdateSkillRanks(@U8 int stamp, ObjectGuid guid, Skill key, int value)
        implements PropertyChange.OfSkillRanks {}
