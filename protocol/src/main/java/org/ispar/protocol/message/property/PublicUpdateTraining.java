package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the training of a skill of an object. */
@Opcode(0x02E2)
public record PublicUpdateTraining(@U8 int stamp, ObjectGuid guid, Skill key, Training value)
        implements PropertyChange.OfTraining {}
