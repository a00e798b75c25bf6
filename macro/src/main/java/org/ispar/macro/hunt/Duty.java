package org.ispar.macro.hunt;

import java.util.Optional;
import org.ispar.world.WorldSnapshot;

/** One of the hunter's concerns. */
@FunctionalInterface
interface Duty {
    /**
     * What it would do now. It is asked several times a second, also while a lesser duty's step
     * runs.
     */
    Optional<Step<?>> next(WorldSnapshot world);
}
