package org.ispar.world.entities;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;

/** What a body keeps doing until it is told otherwise; immutable. */
public interface Motion {
    /** How it is held; {@link MotionStance#NONE} if the server has not said. */
    MotionStance stance();

    /**
     * What it does, such as running or lying dead; an open door is {@link MotionCommand#ON}. It is
     * {@link MotionCommand#NONE} if the server has not said.
     */
    MotionCommand command();

    /** How fast, where 1 is the usual pace and a negative number is backwards. */
    float speed();
}
