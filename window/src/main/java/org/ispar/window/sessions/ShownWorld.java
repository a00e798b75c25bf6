package org.ispar.window.sessions;

import java.util.Set;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.Dats;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.history.History;

/** A world to draw. Any thread may use it. */
public sealed interface ShownWorld permits LiveView, ReplayView {
    Dats dats();

    CollisionCache geometry();

    /**
     * The game's clock, which gives the time of day; NaN if it is not known. For the render thread.
     */
    double gameSeconds();

    /** The world now. To draw, prefer the frame's, which the window has. */
    WorldSnapshot world();

    History history();

    /** Hears later events of some kinds, in order, on a thread that is not the render thread. */
    void listen(Set<Class<? extends Event>> kinds, Consumer<Event> listener);

    /** Selects an object; {@link ObjectGuid#NONE} clears the selection. It never blocks. */
    void select(ObjectGuid guid);
}
