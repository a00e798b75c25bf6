package org.ispar.client.abilities;

import java.util.List;
import org.ispar.client.Action;
import org.ispar.client.Loot;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Using things, and opening them. The character walks up to whatever is out of reach. */
public interface Interaction {
    /**
     * Uses a thing: eats food, opens or shuts a door, greets someone, binds to a lifestone. With a
     * portal it ends on arrival at the other side, and with a vendor once the shop is open. If a
     * carried thing asks for a confirmation, it waits as {@link #useOn} does.
     *
     * <p>It is impossible, and nothing is sent, if the thing's {@link ClientObject#usability} rules
     * it out or asks for a target: a server would consume the thing anyway.
     */
    Action<WorldSnapshot> use(ClientObject thing);

    /**
     * Uses a carried thing on another: a key on a chest, a healing kit on {@link Inspection#self},
     * one ingredient on another. It is impossible if the tool isn't made for such a target. A
     * craft, tinker, heal or pick that fails is a refusal in the server's words, and may have used
     * things up.
     *
     * <p>If the server first asks for a confirmation, the action goes on until that has had its
     * {@link Choices#answer} and the work is done. A no, or no answer, ends it as cancelled, and
     * cancelling it answers no.
     */
    Action<WorldSnapshot> useOn(ClientObject tool, ClientObject target);

    /**
     * Opens a corpse or chest, unless it is open, and gives what is in it once all of that has been
     * described. A door is opened too, and holds nothing.
     */
    Action<List<ClientObject>> open(ClientObject container);

    /**
     * Opens a corpse or chest, {@linkplain Inventory#pickUp picks up} all that it can, closes it,
     * and gives the things in the packs. It fails only if there was something to take and nothing
     * could be taken; {@link #takeAll} also tells what stayed behind.
     */
    Action<List<ClientObject>> loot(ClientObject container);

    /** As {@link #loot}, and gives both what was taken and what was left, with the reason. */
    Action<Loot> takeAll(ClientObject container);

    /** Closes the open corpse or chest, if there is one, so that others can open it. */
    Action<WorldSnapshot> closeContainer();
}
