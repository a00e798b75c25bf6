package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.text;

import java.util.function.Consumer;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Asks how many of a stack to move. */
public final class SplitPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "split", "How many?", PanelSpec.Kind.POPUP, 240, PanelPosition.top(0, 220));

    private record Question(ClientObject stack, Consumer<Draggable> taker) {}

    private final Draft count = Draft.of(9);
    private @Nullable Question question;

    /**
     * Hands dragged thing to its taker: at once, or some of a stack when the player has said how
     * many.
     */
    public void deliver(Draggable draggable, Consumer<Draggable> taker, boolean isSplitting) {
        if (isSplitting && draggable instanceof Draggable.Item(var stack, int size) && size > 1) {
            question = new Question(stack, taker);
            count.set("");
            count.focus();
        } else {
            taker.accept(draggable);
        }
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var asked = question;
        var stack = asked == null ? null : world.object(asked.stack().guid()).orElse(null);
        if (asked == null || stack == null) {
            question = null;
            return null;
        }
        int size = stack.stackSize();
        int chosen = chosen(size);
        Runnable confirm =
                () -> {
                    if (question != null && chosen(size) > 0) {
                        question = null;
                        asked.taker().accept(new Draggable.Item(stack, chosen(size)));
                    }
                };
        return column(
                row(slot(SlotContent.of(stack)), text(stack.displayName()).grow()),
                bar("", Formats.outOf(chosen, size), (double) chosen / size, ThemeColour.PROGRESS)
                        .sliding(share ->
                                count.set(Long.toString(Math.max(1, Math.round(share * size))))),
                row(
                        field(count, "Half", confirm).grow(),
                        button("Move", confirm).chosen(true).enabled(chosen > 0)));
    }

    @Override
    public void closed() {
        question = null;
    }

    /** Half if nothing is typed, and 0 for what is no count of this stack. */
    private int chosen(int size) {
        var typed = count.text().strip();
        if (typed.isEmpty()) {
            return size / 2;
        }
        return typed.matches("[0-9]{1,9}") && Integer.parseInt(typed) <= size
                ? Integer.parseInt(typed)
                : 0;
    }
}
