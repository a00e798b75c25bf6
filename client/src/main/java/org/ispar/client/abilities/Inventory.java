package org.ispar.client.abilities;

import java.util.List;
import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Moving things. The character walks up to whatever is out of reach, and opens a chest or corpse
 * that it takes from or puts into. Like all that keeps the character busy, these actions run one at
 * a time, in the order of asking.
 */
public interface Inventory {
    /**
     * Takes a thing from the ground or from a container into the first pack with room, and gives
     * it. A stack joins a carried stack that has room for all of it, and that stack is then the
     * result.
     */
    Action<ClientObject> pickUp(ClientObject item);

    /** Puts a thing on the ground, and gives it as it lies there. */
    Action<ClientObject> drop(ClientObject item);

    /** Puts some of a stack on the ground, and gives what lies there. */
    Action<ClientObject> drop(ClientObject stack, int count);

    /**
     * Hands a thing to another player or to one of the townsfolk, who may take just one of a stack.
     */
    Action<WorldSnapshot> give(ClientObject item, ClientObject receiver);

    /** Hands over some of a stack. */
    Action<WorldSnapshot> give(ClientObject stack, int count, ClientObject receiver);

    /**
     * Puts a thing in the first slot of a pack or chest, and gives it. The main pack is {@link
     * Inspection#self}.
     */
    Action<ClientObject> move(ClientObject item, ClientObject container);

    /** Puts a thing in a slot, counted from 0. What was there and behind it moves up by one. */
    Action<ClientObject> move(ClientObject item, ClientObject container, int slot);

    /**
     * Takes some of a stack apart, into the same pack or else the first with room, and gives the
     * new stack.
     */
    Action<ClientObject> split(ClientObject stack, int count);

    /** Takes some of a stack apart into a pack or chest, and gives the new stack. */
    Action<ClientObject> split(ClientObject stack, int count, ClientObject container);

    /** Adds as much of one stack to another as fits, and gives the target. */
    Action<ClientObject> merge(ClientObject source, ClientObject target);

    /** Adds some of one stack to another, and gives the target. */
    Action<ClientObject> merge(ClientObject source, int count, ClientObject target);

    /**
     * Destroys things for their material, with the salvaging tool that the character carries, and
     * gives the new bags of salvage.
     */
    Action<List<ClientObject>> salvage(List<ClientObject> items);
}
