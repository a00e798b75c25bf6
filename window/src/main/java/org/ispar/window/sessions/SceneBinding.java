package org.ispar.window.sessions;

import org.ispar.world.runtime.EntitySetup;

/** Ties worlds to the scene. Any thread may call it. */
@FunctionalInterface
public interface SceneBinding {
    /** The ports of one world. */
    interface WorldPorts {
        EntitySetup attach(EntitySetup setup);

        /** Makes this the world that is drawn, in place of any other. */
        void show();
    }

    WorldPorts newPorts();
}
