package org.ispar.window.panels.trade;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Things that are to be destroyed for their material. Using a salvaging tool opens it. */
public final class SalvagePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "salvage", "Salvage", PanelSpec.Kind.POPUP, 330, PanelPosition.top(-230, 112));

    private final PanelActions actions;
    private final Counter counter;
    private ObjectGuid tool = ObjectGuid.NONE;

    public SalvagePanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        counter = new Counter(actions, slots);
    }

    public void open(ClientObject used) {
        tool = used.guid();
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public void closed() {
        tool = ObjectGuid.NONE;
        counter.clear();
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        if (!world.isCarried(tool)) {
            closed();
            return null;
        }
        var items = counter.things(world);
        Runnable salvage =
                () ->
                        counter.withStillLaid(
                                items,
                                still -> actions.act("Salvaging", bot -> bot.salvage(still)));
        return column(
                        counter.view(
                                world,
                                230,
                                item ->
                                        faint(
                                                "Workmanship "
                                                        + Math.round(item.workmanship().orElse(0))),
                                "Drag things here, or a pack for what is in it."),
                        row(
                                faint("Salvaging destroys them.").grow(),
                                button("Clear", counter::clear).enabled(!items.isEmpty()),
                                button(
                                                "Salvage all",
                                                () ->
                                                        actions.cautions()
                                                                .beforeSalvaging(items, salvage))
                                        .chosen(true)
                                        .enabled(!items.isEmpty())))
                .with(
                        MouseActions.NONE.onDrop(dropped ->
                                counter.take(world, dropped, item -> objection(item, dropped))));
    }

    private static Optional<String> objection(ClientObject item, Draggable dropped) {
        if (item.type().has(ItemType.TINKERING_MATERIAL)
                && dropped instanceof Draggable.Item(var dragged, _)
                && !dragged.guid().equals(item.guid())) {
            return Optional.of(
                    "Bags of salvage are combined only when they are dragged by themselves.");
        }
        if (item.get(IntProperty.MATERIAL_TYPE).isEmpty() || item.workmanship().isEmpty()) {
            return Optional.of(item.displayName() + " has no material to salvage.");
        }
        if (item.flags().has(ObjectFlags.RETAINED)) {
            return Optional.of(item.displayName() + " is retained, and can't be salvaged.");
        }
        return item.wielder().map(_ -> "Take " + item.displayName() + " off first.");
    }
}
