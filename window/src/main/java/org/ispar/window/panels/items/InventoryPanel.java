package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.Search;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The paperdoll, the packs and the burden, with a search through all that is carried. */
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

    private static final float GRID_WIDTH = 238;
    private static final float GRID_HEIGHT = 304;
    private static final int ROWS = 8;

    private final ItemSlots slots;
    private final Paperdoll paperdoll;
    private final Search search = new Search();
    private ObjectGuid openPack = ObjectGuid.NONE;

    public InventoryPanel(PanelActions actions, ItemSlots slots) {
        this.slots = slots;
        this.paperdoll = new Paperdoll(actions, slots);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    /** The figure's looks are in no table, so their change is not heard. */
    @Override
    public float period() {
        return 1;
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
        var words = search.words();
        var pack = words.isEmpty() ? pack(world, open) : matches(world, words);
        double load = (double) player.burden() / Math.max(1, player.burdenCapacity());
        return column(
                row(
                        column(faint("Equipment"), paperdoll.view(world)).gap(3),
                        space(4),
                        pack.wide(GRID_WIDTH),
                        column(faint("Packs"), sidePacks(world, self, packs, open)).gap(3)),
                row(
                        search.view().wide(120),
                        text(Formats.number(player.pyreals()) + " pyreals")
                                .in(ThemeColour.ACCENT)
                                .flowing(View.Flow.CENTRE)
                                .grow(),
                        bar(
                                        "Burden " + Formats.percent(load),
                                        Formats.outOf(player.burden(), player.burdenCapacity()),
                                        load,
                                        load > 1 ? ThemeColour.HEALTH : ThemeColour.PROGRESS)
                                .wide(200)));
    }

    @Override
    public void closed() {
        search.clear();
    }

    private View pack(WorldSnapshot world, ClientObject open) {
        var items = world.contents(open.guid()).items();
        return column(
                        row(
                                faint(nameOf(world, open)).grow(),
                                faint(Formats.outOf(items.size(), open.itemCapacity()))),
                        slots.contents(world, open, items, open.itemCapacity(), GRID_HEIGHT))
                .gap(3)
                .with(MouseActions.NONE.onDrop(draggable -> slots.moves().into(draggable, open)));
    }

    private View matches(WorldSnapshot world, List<String> words) {
        var found =
                Stream.concat(world.equipment().stream(), world.inventory().stream())
                        .filter(item -> Search.matches(words, item.displayName()))
                        .sorted(Comparator.comparing(ClientObject::displayName))
                        .toList();
        return column(
                        row(faint("In all packs").grow(), faint(found.size() + " found")),
                        longList(
                                GRID_HEIGHT - 8,
                                found,
                                item -> match(world, item),
                                "Nothing matches."))
                .gap(3);
    }

    private View match(WorldSnapshot world, ClientObject item) {
        var place =
                item.container()
                        .flatMap(world::object)
                        .map(pack -> nameOf(world, pack))
                        .orElse("Equipped");
        return entry(
                        false,
                        slot(slots.tile(world, item)),
                        column(text(item.displayName()), faint(place)).gap(0).grow())
                .with(slots.mouse(world, item));
    }

    private static String nameOf(WorldSnapshot world, ClientObject pack) {
        return pack.guid().equals(world.player().guid()) ? "Main pack" : pack.displayName();
    }

    private void open(ObjectGuid pack) {
        openPack = pack;
        search.clear();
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
                                        .onClick(() -> open(ObjectGuid.NONE))
                                        .onDrop(draggable -> moves.into(draggable, self))
                                        .telling("main", () -> strong("Main pack"))));
        for (var pack : packs) {
            int index = cells.size() - 1;
            Runnable show = () -> open(pack.itemCapacity() > 0 ? pack.guid() : openPack);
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
