package org.ispar.client.movement;

import org.ispar.world.collision.Physics;
import org.ispar.world.player.Player;

/** The rules of taking off. */
final class Jumps {
    private Jumps() {}

    static boolean isTooLaden(Player player) {
        return player.burdenCapacity() > 0 && player.burden() >= 2L * player.burdenCapacity();
    }

    /** Metres a second, for a power from 0 to 1. */
    static float upwardSpeed(Player player, float power) {
        return (float) Math.sqrt(2 * Physics.GRAVITY * player.jumpHeight(power));
    }
}
