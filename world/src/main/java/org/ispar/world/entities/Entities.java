package org.ispar.world.entities;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;

/**
 * Every entity at one moment; immutable, and safe on any thread. The queries by distance work
 * across landblock edges and use each entity's {@linkplain org.ispar.world.WorldSnapshot#position
 * estimated position} at that moment. They find only what is in the world by itself. Unlike the
 * snapshot's own, they search from any place, and the player is among what they find, except on the
 * radar.
 */
public interface Entities {
    /** The entity that a guid names. */
    Optional<Entity> entity(ObjectGuid guid);

    /** Every entity, in the order of the guids. */
    List<Entity> all();

    /** How many there are. */
    int size();

    /** What is attached to an entity, in the order of attachment. */
    List<Entity> childrenOf(ObjectGuid parent);

    /** What is at most so many metres from a place, nearest first. */
    List<Entity> within(Position centre, double metres);

    /** The entity nearest to a place, of those whose guid passes a test. */
    Optional<Entity> nearest(Position centre, Predicate<ObjectGuid> wanted);

    /**
     * What is within the player's radar, nearest first: 75 m outdoors and 25 m indoors, measured on
     * the map. It leaves out the player and whatever is hidden or not drawn.
     */
    List<Entity> radar();
}
