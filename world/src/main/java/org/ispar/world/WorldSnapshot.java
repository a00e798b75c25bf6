package org.ispar.world;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.entities.Entities;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.Contents;
import org.ispar.world.player.Player;

/**
 * The world at one moment, between two messages. It never changes, costs nothing to take, and may
 * be kept and read on any thread. All its answers agree with each other: ask one snapshot several
 * questions rather than taking a new one for each.
 *
 * <pre>{@code
 * var world = bot.world();
 * if (world.player().health().fraction() > 0.5) {
 *     world.nearest(Filters.monster()).ifPresent(bot::kill);
 * }
 * }</pre>
 */
public interface WorldSnapshot {
    /** How long after the session's start this moment is. */
    Duration time();

    /** Whether a character is in the world. While none is, there are no objects. */
    boolean isInWorld();

    /** The character that this client plays; a blank one outside the world. */
    Player player();

    /** The object with this guid, if the server has described it. */
    Optional<ClientObject> object(ObjectGuid guid);

    /** Every object, in the world or held, in order of guid. */
    List<ClientObject> objects();

    /** Every object that passes a filter, in the world or held, in order of guid. */
    List<ClientObject> objects(Predicate<? super ClientObject> filter);

    /**
     * The object nearest to the player that stands or lies in the world and passes a filter. Never
     * the player itself.
     */
    Optional<ClientObject> nearest(Predicate<? super ClientObject> filter);

    /**
     * The objects in the world within some metres of the player that pass a filter, nearest first.
     * Never the player itself.
     */
    List<ClientObject> within(double metres, Predicate<? super ClientObject> filter);

    /** Where an object is; empty for one that is carried, wielded or unknown. */
    Optional<Position> position(ObjectGuid guid);

    /** Metres from the player's feet to an object's, if both have a {@link #position}. */
    OptionalDouble distanceTo(ObjectGuid guid);

    /** What is directly in a container, or in a creature's main pack; empty if nothing is known. */
    Contents contents(ObjectGuid container);

    /**
     * All that the player carries but doesn't wear or wield: the main pack's items, then each side
     * pack followed by its items.
     */
    List<ClientObject> inventory();

    /** What the player wears and wields, in order of location. */
    List<ClientObject> equipment();

    /** What a creature is known to wear and wield, in order of location. */
    List<ClientObject> equipment(ObjectGuid wielder);

    /** What the player wears or wields at any of some locations; the first, if several are. */
    Optional<ClientObject> equipped(EquipMask locations);

    /** Whether the player carries, wears or wields an object, at any depth. */
    boolean isCarried(ObjectGuid guid);

    /** How everything in the world moves and looks, and the radar. */
    Entities entities();

    /** The selected object. The selection clears when its object goes. */
    Optional<ClientObject> selection();
}
