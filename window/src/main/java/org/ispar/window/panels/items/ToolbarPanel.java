package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.grid;

import java.util.List;
import java.util.stream.IntStream;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.terms.ItemType;
import org.ispar.window.panels.base.Cautions;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Toolbar;
import org.jspecify.annotations.Nullable;

/** The 18 shortcuts, in two rows. */
public final class ToolbarPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "toolbar",
                    "Toolbar",
                    PanelSpec.Kind.FIXTURE,
                    0,
                    PanelPosition.bottom(0.5f, 0, 8));
    private static final int ROW = Toolbar.SLOTS / 2;

    private final PanelActions actions;
    private final ItemSlots slots;

    public ToolbarPanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        return grid(
                ROW,
                IntStream.range(0, Toolbar.SLOTS)
                        .mapToObj(index -> shortcut(world, index))
                        .toList());
    }

    @Override
    public List<Hotkey> hotkeys() {
        return IntStream.range(0, Toolbar.SLOTS)
                .mapToObj(index ->
                        new Hotkey(
                                "toolbar." + (index + 1),
                                "Toolbar slot " + (index + 1),
                                (index < ROW ? "" : "Ctrl+") + (index % ROW + 1),
                                world -> use(world, index)))
                .toList();
    }

    private View shortcut(WorldSnapshot world, int index) {
        var item = world.player().toolbar().object(index).orElse(null);
        var key = (index < ROW ? "" : "^") + (index % ROW + 1);
        var mouse =
                item == null
                        ? MouseActions.NONE
                        : slots.mouse(world, item)
                                .dragging(new Draggable.Shortcut(index, item))
                                .onUse(() -> use(world, index));
        return new View.Slot(item == null ? null : slots.tile(world, item), "", key)
                .with(mouse.onDrop(draggable -> put(world, draggable, index, item)));
    }

    private void use(WorldSnapshot world, int index) {
        var item = world.player().toolbar().object(index).orElse(null);
        if (item == null) {
            return;
        }
        if (item.type().has(ItemType.TINKERING_TOOL)) {
            slots.use(world, item);
        } else if (Cautions.mayDestroy(item)) {
            // The target is fixed now, so that it is the one that the player is asked about.
            world.selection()
                    .filter(selected -> !selected.guid().equals(item.guid()))
                    .or(() -> world.object(world.player().guid()))
                    .ifPresent(target -> slots.moves().useOn(world, item, target));
        } else {
            actions.act("Using " + ObjectLabel.of(item), bot -> bot.useShortcut(index));
        }
    }

    private void put(
            WorldSnapshot world, Draggable draggable, int index, @Nullable ClientObject displaced) {
        if (draggable instanceof Draggable.Shortcut(int from, var item)) {
            if (from != index) {
                actions.ask(bot ->
                        displaced == null
                                ? bot.removeShortcut(from)
                                : bot.addShortcut(from, displaced));
                actions.ask(bot -> bot.addShortcut(index, item));
            }
        } else if (draggable instanceof Draggable.Item(var item, _)
                && world.isCarried(item.guid())) {
            actions.ask(bot -> bot.addShortcut(index, item));
        } else {
            slots.moves().refuse("Only what you carry can go on the toolbar.");
        }
    }
}
