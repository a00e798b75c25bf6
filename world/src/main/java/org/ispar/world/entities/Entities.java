package org.ispar.world.entities;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;

/**
 * Every entity at one moment; immutable, and safe on any thread. The queries by distance work
 * across landblock edges and use each entity's {@linkplain Entity#positionAt estimated position} at
 * that moment. They find only what is in the world by itself.
 */
public interface Entities {
    /** The moment, on the world's clock, whose origin is arbitrary. */
    long nanos();

    /** The entity that a guid names. */
    Optional<Entity> entity(ObjectGuid guid);

    /** Every entity, in the order of the guids. */
    List<Entity> all();

    /** How many there are. */
    int size();

    /** Where an entity is now. One that is attached is where its holder is. */
    Optional<Position> position(ObjectGuid guid);

    /** What is attached to an entity, in the order of attachment. */
    List<Entity> childrenOf(ObjectGuid parent);

    /** What is at most so many metres from a place, nearest first. */
    List<Entity> within(Position centre, float metres);

    /** The entity nearest to a place, of those whose guid passes a test. */
    Optional<Entity> nearest(Position centre, Predicate<ObjectGuid> wanted);

    /**
     * What is within the player's radar, nearest first: 75 m outdoors and 25 m indoors, measured on
     * the map. It leaves out the player and whatever is hidden or not drawn.
     */
    List<Entity> radar();
}
