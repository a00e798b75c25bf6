package org.ispar.window.panels.view;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * What the mouse can do to a view. What one view leaves out is looked for in those around it.
 *
 * @param use for a double click
 * @param examine for the right button
 * @param drop takes what is dropped on it
 */
public record Handling(
        @Nullable Runnable click,
        @Nullable Runnable use,
        @Nullable Runnable examine,
        @Nullable Cargo cargo,
        @Nullable Consumer<Cargo> drop,
        @Nullable Tip tip) {
    public static final Handling NONE = new Handling(null, null, null, null, null, null);

    /**
     * A tooltip.
     *
     * @param subject tells it from another tip in the same place
     * @param opening runs once as it appears
     */
    public record Tip(Object subject, Runnable opening, Function<WorldSnapshot, View> content) {}

    public Handling onClick(Runnable action) {
        return new Handling(action, use, examine, cargo, drop, tip);
    }

    public Handling onUse(Runnable action) {
        return new Handling(click, action, examine, cargo, drop, tip);
    }

    public Handling onExamine(Runnable action) {
        return new Handling(click, use, action, cargo, drop, tip);
    }

    public Handling dragging(Cargo dragged) {
        return new Handling(click, use, examine, dragged, drop, tip);
    }

    public Handling onDrop(Consumer<Cargo> taker) {
        return new Handling(click, use, examine, cargo, taker, tip);
    }

    public Handling telling(Tip tooltip) {
        return new Handling(click, use, examine, cargo, drop, tooltip);
    }

    public Handling telling(Object subject, Supplier<View> content) {
        return telling(new Tip(subject, () -> {}, _ -> content.get()));
    }
}
