package org.ispar.world.objects;

import java.util.List;

/**
 * What is directly in a container, in slot order. An object that the server has placed but not yet
 * described is left out.
 */
public interface Contents {
    /** The things in its item slots. */
    List<ClientObject> items();

    /** The packs and foci in its side slots. */
    List<ClientObject> packs();

    /** The items, then the packs. */
    List<ClientObject> all();

    /** Whether nothing is left out. */
    boolean isComplete();
}
