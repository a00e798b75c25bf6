package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.slot;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ItemType;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Things as slots, which behave alike in every panel. */
public final class ItemSlots {
    static final int COLUMNS = 6;
    static final float ROW_HEIGHT = 38;

    /** A container's slots are counted in a byte. */
    private static final int MAX_SLOTS = 255;

    private final PanelActions actions;
    private final DropRules moves;
    private final DoubleClickUse using;
    private final ExaminePanel examiner;
    private Consumer<ClientObject> salvager = _ -> {};

    public ItemSlots(
            PanelActions actions, DropRules moves, DoubleClickUse using, ExaminePanel examiner) {
        this.actions = actions;
        this.moves = moves;
        this.using = using;
        this.examiner = examiner;
    }

    /** Says what using a salvaging tool does, since the server does nothing. */
    public void onSalvagingTool(Consumer<ClientObject> opener) {
        salvager = opener;
    }

    public DropRules moves() {
        return moves;
    }

    public SlotContent tile(WorldSnapshot world, ClientObject item) {
        boolean isSelected =
                world.selection()
                        .filter(selected -> selected.guid().equals(item.guid()))
                        .isPresent();
        return SlotContent.of(item).selected(isSelected).dimmed(moves.isMoving(item.guid()));
    }

    /** For a thing that can only be looked at. */
    public MouseActions looking(ClientObject item) {
        return MouseActions.NONE
                .onExamine(() -> examiner.examine(item))
                .telling(examiner.tip(item));
    }

    /** Click to select, double-click to use, and drag to move. */
    public MouseActions mouse(WorldSnapshot world, ClientObject item) {
        return looking(item)
                .onClick(() -> actions.select(item.guid()))
                .onUse(() -> use(world, item))
                .dragging(new Draggable.Item(item));
    }

    /**
     * A container's things, and then empty slots up to a number of them. Only the rows in view are
     * made.
     */
    View contents(
            WorldSnapshot world,
            ClientObject container,
            List<ClientObject> items,
            int size,
            float height) {
        return contents(world, container, items, Map.of(), size, height);
    }

    /** The same, with a word in the corner of some. */
    View contents(
            WorldSnapshot world,
            ClientObject container,
            List<ClientObject> items,
            Map<ObjectGuid, String> marks,
            int size,
            float height) {
        int count = Math.max(items.size(), Math.min(size, MAX_SLOTS));
        return new View.LongList(
                Math.max(1, Math.ceilDiv(count, COLUMNS)),
                row -> {
                    var cells =
                            IntStream.range(row * COLUMNS, Math.min(count, (row + 1) * COLUMNS))
                                    .mapToObj(index -> cell(world, container, items, marks, index))
                                    .toList();
                    return new View.Sized(grid(COLUMNS, cells), View.NATURAL, ROW_HEIGHT - 1);
                },
                height);
    }

    private View cell(
            WorldSnapshot world,
            ClientObject container,
            List<ClientObject> items,
            Map<ObjectGuid, String> marks,
            int index) {
        if (index >= items.size()) {
            return slot(null)
                    .with(MouseActions.NONE.onDrop(draggable -> moves.into(draggable, container)));
        }
        var item = items.get(index);
        var tile = tile(world, item);
        return slot(tile.badged(marks.getOrDefault(item.guid(), tile.badge())))
                .with(
                        mouse(world, item)
                                .onDrop(draggable ->
                                        moves.onto(draggable, container, index, item)));
    }

    /** As a double click on it does. */
    public void use(WorldSnapshot world, ClientObject item) {
        if (item.type().has(ItemType.TINKERING_TOOL) && world.isCarried(item.guid())) {
            salvager.accept(item);
        } else {
            using.use(world, item);
        }
    }
}
