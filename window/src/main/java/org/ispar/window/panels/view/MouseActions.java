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
public record MouseActions(
        @Nullable Runnable click,
        @Nullable Runnable use,
        @Nullable Runnable examine,
        @Nullable Draggable draggable,
        @Nullable Consumer<Draggable> drop,
        @Nullable Tip tip) {
    public static final MouseActions NONE = new MouseActions(null, null, null, null, null, null);

    /**
     * A tooltip.
     *
     * @param subject tells it from another tip in the same place
     * @param opening runs once as it appears
     */
    public record Tip(Object subject, Runnable opening, Function<WorldSnapshot, View> content) {}

    public MouseActions onClick(Runnable action) {
        return new MouseActions(action, use, examine, draggable, drop, tip);
    }

    public MouseActions onUse(Runnable action) {
        return new MouseActions(click, action, examine, draggable, drop, tip);
    }

    public MouseActions onExamine(Runnable action) {
        return new MouseActions(click, use, action, draggable, drop, tip);
    }

    public MouseActions dragging(Draggable dragged) {
        return new MouseActions(click, use, examine, dragged, drop, tip);
    }

    public MouseActions onDrop(Consumer<Draggable> taker) {
        return new MouseActions(click, use, examine, draggable, taker, tip);
    }

    public MouseActions telling(Tip tooltip) {
        return new MouseActions(click, use, examine, draggable, drop, tooltip);
    }

    public MouseActions telling(Object subject, Supplier<View> content) {
        return telling(new Tip(subject, () -> {}, _ -> content.get()));
    }
}
