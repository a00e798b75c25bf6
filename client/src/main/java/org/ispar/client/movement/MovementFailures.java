package org.ispar.client.movement;

import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.core.space.Position;

/** Why the character doesn't move. */
final class MovementFailures {
    private MovementFailures() {}

    static ActionException impossible(String why) {
        return new ActionException(Reason.IMPOSSIBLE, why);
    }

    static ActionException cancelled(String why) {
        return new ActionException(Reason.CANCELLED, why);
    }

    static ActionException noGround(NearbyGeometry nearby, Position here) {
        return impossible(
                nearby.geometry() == null
                        ? "Walking needs the ground, which is in the game's DAT files. Give their folder with --dats. For ispar serve, ispar dat practice --out DIR writes them."
                        : "The DAT files have no cell "
                                + here.cell()
                                + ", where the character stands. Is --dats the folder of this server's files?");
    }
}
