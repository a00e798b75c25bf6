package org.ispar.client;

import java.util.List;
import org.ispar.world.objects.ClientObject;

/** What came of emptying a corpse or chest. */
public interface Loot {
    /** What was taken, as it lay in the container. A stack may since have joined another. */
    List<ClientObject> taken();

    /** The things in the packs that are, or hold, what was taken. */
    List<ClientObject> carried();

    /** What is still in the container. */
    List<Left> left();

    /** One thing that could not be taken. */
    interface Left {
        /** The thing. */
        ClientObject item();

        /** Why, in the server's words where it gave any. */
        ActionException failure();
    }
}
