package org.ispar.protocol.message.appraisal;

import org.ispar.core.wire.layout.Wire;

/** What a piece's armour level is multiplied by against each kind of damage. */
@Wire
public record ArmorProfile(
        float slashing,
        float piercing,
        float bludgeoning,
        float cold,
        float fire,
        float acid,
        float nether,
        float lightning) {}
