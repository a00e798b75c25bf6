package org.ispar.client.movement;

import org.ispar.world.motion.Pace;

/**
 * What decides how fast the character goes.
 *
 * @param pace that of its own walking and running animations
 * @param runRate what its skill and burden make of running
 */
record Speeds(Pace pace, float runRate) {
    /** Metres a second at a run. */
    float fastest() {
        return pace.run() * runRate;
    }
}
