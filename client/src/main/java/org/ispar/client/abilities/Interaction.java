package org.ispar.client.abilities;

import java.util.List;
import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Using things, and opening them. The character walks up to whatever is out of reach. */
public interface Interaction {
    /**
     * Does what a double click does: eats food, opens or shuts a door, greets someone, binds to a
     * lifestone. With a portal it ends on arrival at the other side, and with a vendor once the
     * shop is open.
     */
    Action<WorldSnapshot> use(ClientObject thing);

    /**
     * Uses a carried thing on another: a key on a chest, a healing kit on {@link Inspection#self},
     * one ingredient on another. If the server asks for a confirmation first, the action ends with
     * the asking.
     */
    Action<WorldSnapshot> useOn(ClientObject tool, ClientObject target);

    /**
     * Opens a corpse or chest, unless it is open, and gives what is in it once all of that has been
     * described. A door is opened too, and holds nothing.
     */
    Action<List<ClientObject>> open(ClientObject container);

    /**
     * Opens a corpse or chest, takes all that it can, closes it, and gives what was taken. What is
     * refused stays behind; the action fails only if there was something to take and nothing could
     * be taken.
     */
    Action<List<ClientObject>> loot(ClientObject container);

    /** Closes the open corpse or chest, if there is one, so that others can open it. */
    Action<WorldSnapshot> closeContainer();
}
