package org.ispar.world.objects;

import java.util.Optional;
import java.util.OptionalDouble;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.terms.Usability;

/**
 * What a thing is, at one moment: an item, a creature, a player, a door. It is immutable; for a
 * later state, or for where the thing stands, ask a {@link org.ispar.world.WorldSnapshot} by {@link
 * #guid}. Two are equal if they agree in everything, so compare guids to tell whether they are the
 * same thing.
 *
 * <p>The methods here are the common properties. The {@code get} methods reach all of them, from
 * the object's description, the server's later updates and the last appraisal.
 */
public interface ClientObject extends PropertySet {
    /** The server's name for this object. */
    ObjectGuid guid();

    /** Its name as the server sends it, for one of it: "Ken". */
    String name();

    /** Its name as players see it, after its material if it has one: "Gold Ken". */
    String displayName();

    /** The server's template that it was made from. */
    WeenieClassId weenieClass();

    /** Its kind. */
    ItemType type();

    /** What it is and what can be done with it, as the server marks it. */
    ObjectFlags flags();

    /** Its icon. An overlay and an underlay are among its {@code DataIdProperty}s. */
    DataId icon();

    /** The glow around its icon. */
    UiEffects effects();

    /** What the whole stack is worth in pyreals; 0 if the server never told. */
    int value();

    /**
     * Its burden as last told; 0 if never. Servers don't tell it anew when a stack or a container's
     * contents change.
     */
    int burden();

    /** How many there are in the stack; 1 for a thing that doesn't stack. */
    int stackSize();

    /** How many the stack could hold; 1 for a thing that doesn't stack. */
    int maxStackSize();

    /** How many items it holds, side packs apart; 0 for all but containers and creatures. */
    int itemCapacity();

    /** How many side packs and foci it holds. */
    int packCapacity();

    /** Where it must be to be used, and where its target must be. */
    Usability usability();

    /** Its workmanship, from 1 to 10, for loot and for salvage. */
    OptionalDouble workmanship();

    /** The container or the creature that it is directly in. */
    Optional<ObjectGuid> container();

    /** The creature that wears or wields it. An object never has both this and a container. */
    Optional<ObjectGuid> wielder();

    /** Where it is worn or wielded; empty if it isn't. */
    EquipMask equippedAt();

    /** Where it could be worn or wielded. */
    EquipMask validLocations();

    /**
     * A creature's health from 0 to 1. The server tells it for one that is selected, attacked or
     * appraised.
     */
    OptionalDouble healthFraction();

    /**
     * An item's mana from 0 to 1, as of when it was last selected. Servers tell it only for what
     * the player carries.
     */
    OptionalDouble manaFraction();

    /** The last appraisal. A failed one doesn't replace one that succeeded. */
    Optional<Appraisal> appraisal();
}
