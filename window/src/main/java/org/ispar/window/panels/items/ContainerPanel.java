package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;

import java.util.ArrayList;
import java.util.Optional;
import org.ispar.client.Bot;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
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

    public ContainerPanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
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
        int rows = Math.max(2, things.size() / ItemSlots.COLUMNS + 1);
        return column(
                slots.contents(
                        world,
                        container,
                        things,
                        rows * ItemSlots.COLUMNS,
                        Math.min(rows, MAX_ROWS) * ItemSlots.ROW_HEIGHT),
                row(
                        faint(things.isEmpty() ? "Empty" : "Drag or double-click").grow(),
                        button(
                                        "Take all",
                                        () -> actions.act("Taking all", bot -> bot.loot(container)))
                                .chosen(true)
                                .enabled(!things.isEmpty())));
    }

    @Override
    public void closed() {
        actions.order(Orders.Kind.MOVE, "Closing", Bot::closeContainer, _ -> {});
    }

    private static Optional<ClientObject> open(WorldSnapshot world) {
        return world.player().openContainer().flatMap(world::object);
    }
}
