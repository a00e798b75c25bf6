package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.slot;

import java.util.ArrayList;
import java.util.List;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Things as slots, which behave alike in every panel. */
public final class ItemSlots {
    /** A container's slots are counted in a byte. */
    private static final int MAX_SLOTS = 255;

    private final PanelActions actions;
    private final DropRules moves;
    private final DoubleClickUse using;
    private final ExaminePanel examiner;

    public ItemSlots(
            PanelActions actions, DropRules moves, DoubleClickUse using, ExaminePanel examiner) {
        this.actions = actions;
        this.moves = moves;
        this.using = using;
        this.examiner = examiner;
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
                .onUse(() -> using.use(world, item))
                .dragging(new Draggable.Item(item));
    }

    /** A container's things, and then empty slots up to a number of them. */
    View.Box contents(
            WorldSnapshot world,
            ClientObject container,
            List<ClientObject> items,
            int columns,
            int size) {
        var slots = new ArrayList<View>();
        for (var item : items) {
            int index = slots.size();
            slots.add(
                    slot(tile(world, item))
                            .with(
                                    mouse(world, item)
                                            .onDrop(draggable ->
                                                    moves.onto(
                                                            draggable, container, index, item))));
        }
        var empty =
                slot(null)
                        .with(
                                MouseActions.NONE.onDrop(
                                        draggable -> moves.into(draggable, container)));
        while (slots.size() < Math.min(size, MAX_SLOTS)) {
            slots.add(empty);
        }
        return grid(columns, slots);
    }
}
