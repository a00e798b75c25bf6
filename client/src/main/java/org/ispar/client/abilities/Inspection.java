package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Looking closely at things. These actions start at once, even in the middle of a walk or a fight.
 *
 * <p>Here and in every other action, a {@link ClientObject} only names a thing: one from an old
 * snapshot does as well as a new one. A result is the thing as it stood when the action ended.
 */
public interface Inspection {
    /**
     * The player's own character, for use as a target or as the main pack.
     *
     * @throws ActionException if no character is in the world
     */
    ClientObject self();

    /**
     * Makes a thing the {@linkplain WorldSnapshot#selection selection}. For a creature it ends once
     * the server has told its health, which the server then keeps up to date. For a magical item
     * that is carried it ends at once, and the {@linkplain ClientObject#manaFraction mana} follows
     * a moment later.
     */
    Action<ClientObject> select(ClientObject thing);

    /** Selects nothing. */
    Action<WorldSnapshot> deselect();

    /**
     * Asks for the details of a thing, or of a vendor's ware, and gives it with its {@link
     * ClientObject#appraisal}. It is refused if the character's skill falls short; what the server
     * told even so is kept in the world.
     */
    Action<ClientObject> appraise(ClientObject thing);
}
