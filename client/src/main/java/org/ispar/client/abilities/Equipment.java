package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.objects.ClientObject;

/**
 * Wearing and wielding. A character in a combat mode goes to peace to change what is in its hands,
 * and then takes the mode that suits them, with ammunition from its packs if a bow needs any.
 */
public interface Equipment {
    /**
     * Wears or wields a thing where it belongs, and gives it. A thing that isn't carried is picked
     * up. Whatever is in the way goes into the packs first: the other weapon, a shield that a bow
     * or wand leaves no hand for, the wrong ammunition, clothes of the same layer.
     */
    Action<ClientObject> wield(ClientObject item);

    /**
     * As {@link #wield(ClientObject)}, where there is a choice: which finger or wrist, or {@link
     * EquipMask#SHIELD} for a second weapon.
     */
    Action<ClientObject> wield(ClientObject item, EquipMask location);

    /** Wields some of a carried stack of ammunition or thrown weapons, and gives that part. */
    Action<ClientObject> wield(ClientObject stack, int count);

    /** Takes a thing off, into the first pack with room, and gives it. */
    Action<ClientObject> unwield(ClientObject item);
}
