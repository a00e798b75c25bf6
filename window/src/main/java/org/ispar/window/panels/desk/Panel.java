package org.ispar.window.panels.desk;

import java.util.List;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** One panel's logic. It needs no GL, and is used on one thread. */
public interface Panel {
    Spec spec();

    /**
     * What it shows, or null to be hidden for now. It is asked again when the tables change, when
     * the player does something, and after {@link #period}.
     */
    @Nullable View view(WorldSnapshot world);

    default String title(WorldSnapshot world) {
        return spec().title();
    }

    /** Seconds after which its view is stale by itself, as with a clock. */
    default float period() {
        return Float.POSITIVE_INFINITY;
    }

    /** The player has opened it. */
    default void opened() {}

    /** The player has closed it. A pop-up has to end whatever it is shown for. */
    default void closed() {}

    /** What its keys do, whether or not it is shown. */
    default List<Hotkey> hotkeys() {
        return List.of();
    }
}
