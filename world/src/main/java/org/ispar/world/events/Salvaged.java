package org.ispar.world.events;

import org.ispar.core.terms.Material;
import org.ispar.core.terms.Skill;
import org.ispar.world.Event;

/** Fires for each material that a salvaging has yielded. */
public interface Salvaged extends Event {
    /** The material. */
    Material material();

    /** How many units of it. */
    int units();

    /** Their average workmanship. */
    double workmanship();

    /** The skill that was used. */
    Skill skill();
}
