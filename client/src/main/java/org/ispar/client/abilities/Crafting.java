package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.world.objects.ClientObject;

/** Crafting and tinkering with an eye on the chance. */
public interface Crafting {
    /**
     * As {@link Interaction#useOn}, but it has the server name the chance first, and goes on only
     * if that is at least some value from 0 to 1; else it is {@code IMPOSSIBLE}, and nothing is
     * spent.
     *
     * @return the chance that was taken; 1 for a recipe that can't fail, which is made unasked
     */
    Action<Double> craft(ClientObject tool, ClientObject target, double leastChance);
}
