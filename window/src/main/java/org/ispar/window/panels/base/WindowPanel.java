package org.ispar.window.panels.base;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** One panel's logic. It needs no GL, and is used on one thread. */
public interface WindowPanel {
    PanelSpec spec();

    /**
     * What it shows, or null to be hidden for now. It is asked again when the tables change, when
     * the player does something, and after {@link #period}.
     */
    @Nullable View view(WorldSnapshot world);

    /**
     * Its view or, if making that throws, the error: one faulty panel must not close the window.
     */
    default @Nullable View viewOrFault(WorldSnapshot world) {
        try {
            return view(world);
        } catch (RuntimeException e) {
            return column(
                    text(spec().title() + " can't be shown: " + SafeText.escape(e.toString()))
                            .in(ThemeColour.BAD)
                            .wrapped()
                            .wide(220));
        }
    }

    /**
     * What it will look like once shown. Its widgets are then made at login, and not in a fight.
     */
    default @Nullable View preview(WorldSnapshot world) {
        return null;
    }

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

    /** Whether its keys wait for a character to be in the world. */
    default boolean needsCharacter() {
        return true;
    }

    /** What its keys do, whether or not it is shown. */
    default List<Hotkey> hotkeys() {
        return List.of();
    }
}
