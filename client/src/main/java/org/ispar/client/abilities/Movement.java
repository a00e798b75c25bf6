package org.ispar.client.abilities;

import java.util.Set;
import org.ispar.client.Action;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Getting about, as fast as skill and burden allow, and never through a wall.
 *
 * <p>Leaving the spot takes the DAT files, which have the ground: without them only turning and
 * jumping are possible. Where another action needs the character to come nearer, the server says
 * so, and the character obeys by itself, with or without them.
 */
public interface Movement {
    /**
     * Runs to within arm's length of an object, following it if it moves. The way leads round
     * obstacles and portals, through doors, which are opened, and down ledges of up to 10 m.
     *
     * <p>It is impossible if there is no way, or the character gets stuck; it times out after a
     * minute of chasing; and it is cancelled by {@link #steer}, {@link #stop}, a teleport or death.
     */
    Action<WorldSnapshot> goTo(ClientObject object);

    /**
     * Runs to a place, as {@link #goTo(ClientObject)} does to an object; or to within 1.5 m of it,
     * if something stands there. The place's heading is ignored. Outdoors, so is a height at which
     * there is nothing to stand on. A place that was made from coordinates and a height means the
     * room that is there, also in a dungeon.
     */
    Action<WorldSnapshot> goTo(Position place);

    /**
     * Runs to a place on the map; or, if that can't be reached, to within 12 m, which is as exact
     * as players name places. In a dungeon it means the room there that is nearest on foot; to pick
     * the floor, go to {@link MapCoordinates#atHeight}.
     */
    Action<WorldSnapshot> goTo(MapCoordinates place);

    /**
     * Keeps within about 3 m of a player or a creature, through doors and through the portal that
     * it takes. Other actions go on meanwhile, but any that walks or turns the character ends it.
     *
     * <p>It never succeeds. It is cancelled as {@link #goTo(ClientObject)} is; and it is impossible
     * once the leader has logged off, recalled out of sight, or been out of reach for some seconds.
     * {@link org.ispar.client.FollowingFailed} then fires too.
     */
    Action<WorldSnapshot> follow(ClientObject leader);

    /** Turns the shorter way to a compass heading, in degrees clockwise from north. */
    Action<WorldSnapshot> face(double heading);

    /** Turns to an object. */
    Action<WorldSnapshot> face(ClientObject object);

    /**
     * Jumps at once, carrying the character's speed along, and ends on landing. It is impossible in
     * the air, and under twice the burden that the character can carry.
     *
     * @param power from 0 to 1
     */
    Action<WorldSnapshot> jump(double power);

    /**
     * Holds these keys, and lets go of all others, until the next call. It ends at once. Keys that
     * move or turn the character cancel the {@code goTo} or {@code face} that is under way, and
     * whatever the server was leading it to; a later {@code goTo} or {@code face} lets go of them.
     */
    Action<WorldSnapshot> steer(Set<MoveKey> keys);

    /**
     * Stands still at once, whatever was moving the character. Actions that have yet to start still
     * do.
     */
    Action<WorldSnapshot> stop();
}
