package org.ispar.macro.route;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;

/** One step of a route. VTank's format fixes the kinds. */
public sealed interface Waypoint {
    /**
     * The place to go to, for a point or a checkpoint. For the others, only where their author
     * stood.
     */
    MapPlace place();

    /** Whether its {@link #place} is one to go to. */
    default boolean isOnTheWay() {
        return this instanceof Point || this instanceof Checkpoint;
    }

    /** Run to a place. */
    record Point(MapPlace place) implements Waypoint {}

    /** Run to a place, and stand there before going on. */
    record Checkpoint(MapPlace place) implements Waypoint {}

    /** Use a portal that is known by its guid alone. */
    record OldPortal(MapPlace place, ObjectGuid portal) implements Waypoint {}

    /** Cast a recall spell. */
    record RecallSpell(MapPlace place, SpellId spell) implements Waypoint {}

    /** Wait. */
    record Pause(MapPlace place, double milliseconds) implements Waypoint {}

    /** Run a command. */
    record ChatLine(MapPlace place, String text) implements Waypoint {}

    /** Sell and restock. */
    record Vendor(MapPlace place, ObjectGuid vendor, String name) implements Waypoint {}

    /**
     * Use the thing of a name that is nearest to a place, which is usually a portal.
     *
     * @param objectClass Decal's number for its sort
     */
    record UsePortal(MapPlace place, String name, int objectClass, MapPlace target)
            implements Waypoint {}

    /**
     * Talk to the one of a name who is nearest to a place.
     *
     * @param objectClass Decal's number for its sort
     */
    record TalkToNpc(MapPlace place, String name, int objectClass, MapPlace target)
            implements Waypoint {}

    /**
     * Jump forward.
     *
     * @param heading degrees clockwise from north
     * @param milliseconds how long the key is held; 1,000 is the full power
     */
    record Jump(MapPlace place, double heading, boolean isWalking, double milliseconds)
            implements Waypoint {}
}
