package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.client.Bot;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The open corpse or chest, with what is in any packs inside it. */
public final class ContainerPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "container",
                    "Container",
                    PanelSpec.Kind.POPUP,
                    238,
                    PanelPosition.top(-200, 230));

    private static final int MAX_ROWS = 5;

    private final PanelActions actions;
    private final ItemSlots slots;
    private final LootMarks marks;

    public ContainerPanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
        this.marks = new LootMarks(actions);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public String title(WorldSnapshot world) {
        return open(world).map(ClientObject::name).orElse(SPEC.title());
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var container = open(world).orElse(null);
        if (container == null) {
            return null;
        }
        var contents = world.contents(container.guid());
        var things = new ArrayList<>(contents.items());
        for (var pack : contents.packs()) {
            things.add(pack);
            things.addAll(world.contents(pack.guid()).items());
        }
        var marked = marks.of(world, contents.all());
        int rows = Math.max(2, things.size() / ItemSlots.COLUMNS + 1);
        return column(
                slots.contents(
                        world,
                        container,
                        things,
                        marked,
                        rows * ItemSlots.COLUMNS,
                        Math.min(rows, MAX_ROWS) * ItemSlots.ROW_HEIGHT),
                row(
                        marked.isEmpty()
                                ? faint(things.isEmpty() ? "Empty" : "Drag or double-click").grow()
                                : button("Take marked", () -> takeMarked(world)).grow(),
                        button(
                                        "Take all",
                                        () -> actions.act("Taking all", bot -> bot.loot(container)))
                                .chosen(true)
                                .enabled(!things.isEmpty())));
    }

    @Override
    public List<Hotkey> hotkeys() {
        return List.of(
                new Hotkey(
                        "loot.profile", "Take what the loot profile wants", "L", this::takeMarked));
    }

    /** From the open container, or else the selected or nearest corpse. */
    private void takeMarked(WorldSnapshot world) {
        var profile = marks.profile().orElse(null);
        var container =
                open(world)
                        .or(() -> world.selection().filter(Filters.corpse()))
                        .or(() -> world.nearest(Filters.corpse()))
                        .orElse(null);
        if (profile == null) {
            actions.complain("there is no loot profile. Choose one in the Hunt panel.");
        } else if (container == null) {
            actions.complain("there is no corpse near.");
        } else {
            actions.act("Looting", bot -> profile.take(bot, container));
        }
    }

    @Override
    public void closed() {
        actions.order(Orders.Kind.MOVE, "Closing", Bot::closeContainer, _ -> {});
    }

    private static Optional<ClientObject> open(WorldSnapshot world) {
        return world.player().openContainer().flatMap(world::object);
    }
}
