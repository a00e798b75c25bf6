package org.ispar.world.entities;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PhysicsState;

/**
 * The physical state of an object at one moment; immutable. It stands in the world by itself, or is
 * attached to a parent, or is nowhere, as an item in a pack is.
 */
public interface Entity {
    /**
     * The id of this instance of the object. A pickup keeps it; a new instance of the same guid
     * gets another.
     */
    EntityId id();

    /** The server's name for the object. */
    ObjectGuid guid();

    /**
     * Which generation of its guid this is, from 0 to 65535 and round again. A player's counts its
     * logins.
     */
    int instance();

    /**
     * The last position accepted from the server or, for the player of a live session, its own.
     * Empty unless the entity is in the world by itself. {@link
     * org.ispar.world.WorldSnapshot#position} says where its motion has taken it since.
     */
    Optional<Position> lastPosition();

    /** Whether it is off the ground, as in a jump or in flight. */
    boolean isAirborne();

    /** What holds it, and where. */
    Optional<Attachment> attachment();

    /** The guid of what holds it. */
    default Optional<ObjectGuid> parent() {
        return attachment().map(Attachment::parent);
    }

    /** Its state bits, exactly as the server last gave them. */
    PhysicsState state();

    /** What its body is doing. */
    Motion motion();

    /**
     * The ranges of its colours that the server has replaced, as with dyed armour, in its order.
     */
    List<PaletteRange> palettes();

    /** The record of the DAT files that gives its shape. */
    DataId setup();

    /** Its size, where 1 is that of its {@link #setup}. */
    float scale();
}
