package org.ispar.client;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.MagicSchool;

/** What the DAT files say of a spell. It is immutable. */
public interface Spell {
    /** Its number, by which the server knows it. */
    SpellId id();

    /** Its name, such as "Strength Self I". */
    String name();

    /** What it does, in the game's words. */
    String description();

    /** Its school, which decides the skill that casts it. */
    MagicSchool school();

    /** Its icon. */
    DataId icon();

    /** The mana that it costs before any saving by skill. */
    int mana();

    /** Whether the caster must name a target; false for a spell on oneself or on all around. */
    boolean needsTarget();

    /** Whether it helps its target. */
    boolean isBeneficial();
}
