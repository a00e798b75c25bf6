package org.ispar.protocol.message.property;

import org.ispar.core.terms.Training;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/** A skill: what is added to its formula, and the experience spent. Servers send a version of 1. */
@Wire
public record SkillState(
        @U16 int ranks,
        @U16 int version,
        Training training,
        @U32 long experience,
        int innate,
        int lastResistance,
        double lastUsedTime) {
    public SkillState(int ranks, Training training, long experience, int innate) {
        this(ranks, 1, training, experience, innate, 0, 0);
    }
}
