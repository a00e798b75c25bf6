package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The paperdoll, the packs and the burden. */
public final class InventoryPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "inventory",
                    "Inventory",
                    PanelSpec.Kind.WINDOW,
                    0,
                    PanelPosition.bottom(1, -8, 140),
                    "I",
                    "F12");
    private static final int COLUMNS = 6;
    private static final float GRID_WIDTH = 238;
    private static final float GRID_HEIGHT = 302;
    private static final int ROWS = 8;

    private final ItemSlots slots;
    private final Paperdoll paperdoll;
    private ObjectGuid openPack = ObjectGuid.NONE;

    public InventoryPanel(ItemSlots slots) {
        this.slots = slots;
        this.paperdoll = new Paperdoll(slots);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var player = world.player();
        var self = world.object(player.guid()).orElse(null);
        if (self == null) {
            return null;
        }
        var packs = world.contents(self.guid()).packs();
        var open =
                packs.stream()
                        .filter(pack -> pack.guid().equals(openPack))
                        .findFirst()
                        .orElse(self);
        var items = world.contents(open.guid()).items();
        var pack =
                column(
                                row(
                                        faint(
                                                        open.guid().equals(self.guid())
                                                                ? "Main pack"
                                                                : open.name())
                                                .grow(),
                                        faint(Formats.outOf(items.size(), open.itemCapacity()))),
                                scroll(
                                        GRID_HEIGHT,
                                        slots.contents(
                                                world, open, items, COLUMNS, open.itemCapacity())))
                        .gap(3);
        double load = (double) player.burden() / Math.max(1, player.burdenCapacity());
        return column(
                row(
                        column(faint("Equipment"), paperdoll.view(world)).gap(3),
                        space(4),
                        pack.wide(GRID_WIDTH)
                                .with(
                                        MouseActions.NONE.onDrop(
                                                draggable -> slots.moves().into(draggable, open))),
                        column(faint("Packs"), sidePacks(world, self, packs, open)).gap(3)),
                row(
                        text(Formats.number(player.pyreals()) + " pyreals")
                                .in(ThemeColour.ACCENT)
                                .wide(198),
                        bar(
                                        "Burden " + Formats.percent(load),
                                        Formats.outOf(player.burden(), player.burdenCapacity()),
                                        load,
                                        load > 1 ? ThemeColour.HEALTH : ThemeColour.PROGRESS)
                                .grow()));
    }

    private View sidePacks(
            WorldSnapshot world, ClientObject self, List<ClientObject> packs, ClientObject open) {
        var moves = slots.moves();
        var cells = new ArrayList<View>();
        var main = SlotContent.of(self);
        cells.add(
                slot(new SlotContent(
                                main.icon(),
                                "Main pack",
                                "",
                                open.guid().equals(self.guid()),
                                false))
                        .with(
                                MouseActions.NONE
                                        .onClick(() -> openPack = ObjectGuid.NONE)
                                        .onDrop(draggable -> moves.into(draggable, self))
                                        .telling("main", () -> strong("Main pack"))));
        for (var pack : packs) {
            int index = cells.size() - 1;
            Runnable show = () -> openPack = pack.itemCapacity() > 0 ? pack.guid() : openPack;
            var count =
                    pack.itemCapacity() > 0
                            ? Integer.toString(world.contents(pack.guid()).items().size())
                            : "";
            cells.add(
                    slot(slots.tile(world, pack)
                                    .selected(pack.guid().equals(open.guid()))
                                    .badged(count))
                            .with(
                                    slots.mouse(world, pack)
                                            .onClick(show)
                                            .onUse(show)
                                            .onDrop(draggable -> {
                                                if (draggable instanceof Draggable.Item(var item, _)
                                                        && DropRules.isPack(item)) {
                                                    moves.onto(draggable, self, index, pack);
                                                } else {
                                                    moves.into(draggable, pack);
                                                }
                                            })));
        }
        while (cells.size() <= Math.min(self.packCapacity(), ROWS)) {
            cells.add(
                    slot(null)
                            .with(
                                    MouseActions.NONE.onDrop(
                                            draggable -> moves.into(draggable, self))));
        }
        return cells.size() > ROWS ? scroll(GRID_HEIGHT, grid(1, cells)) : grid(1, cells);
    }
}
