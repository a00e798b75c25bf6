package org.ispar.protocol.message.appraisal;

import org.ispar.core.wire.layout.Wire;

/** The armour on each part of a creature. */
@Wire
public record ArmorLevels(
        int head,
        int chest,
        int abdomen,
        int upperArm,
        int lowerArm,
        int hand,
        int upperLeg,
        int lowerLeg,
        int foot) {}
