package org.ispar.protocol.message.property;

import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the training of a skill of the player. */
@Opcode(0x02E1)
public record PrivateUpdateTraining(@U8 int stamp, Skill key, Training value)
        implements PropertyChange.OfTraining {}
