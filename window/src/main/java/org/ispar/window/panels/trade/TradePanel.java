package org.ispar.window.panels.trade;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.strong;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The open trade: both offers, and who has accepted. */
public final class TradePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "trade", "Trade", PanelSpec.Kind.POPUP, 336, PanelPosition.top(-230, 200));
    private static final int COLUMNS = 4;
    private static final int ROWS = 4;

    private final PanelActions actions;
    private final ItemSlots slots;

    public TradePanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var trade = world.player().trade().orElse(null);
        if (trade == null) {
            return null;
        }
        var partner = world.object(trade.partner()).map(ClientObject::name).orElse("The other");
        boolean hasOffers = !trade.offered().isEmpty() || !trade.partnerOffered().isEmpty();
        return column(
                        row(
                                        side(world, "You", trade.offered(), trade.isAccepted()),
                                        side(
                                                world,
                                                partner,
                                                trade.partnerOffered(),
                                                trade.isAcceptedByPartner()))
                                .gap(10),
                        row(
                                button("Clear", () -> order("Clearing the trade", Bot::resetTrade))
                                        .enabled(!trade.offered().isEmpty()),
                                spring(),
                                trade.isAccepted()
                                        ? button(
                                                "Take back",
                                                () -> order("Taking back", Bot::declineTrade))
                                        : button(
                                                        "Accept",
                                                        () -> order("Accepting", Bot::acceptTrade))
                                                .chosen(true)
                                                .enabled(hasOffers)))
                .with(MouseActions.NONE.onDrop(slots.moves().ofItems(this::offer)));
    }

    @Override
    public void closed() {
        actions.act("Closing the trade", Bot::closeTrade);
    }

    private void offer(Draggable.Item dragged) {
        if (dragged.isWhole()) {
            slots.moves().move(dragged.item(), bot -> bot.offer(dragged.item()));
        } else {
            actions.ask(
                    bot -> bot.split(dragged.item(), dragged.count()),
                    part -> offer(new Draggable.Item(part)));
        }
    }

    private View side(
            WorldSnapshot world, String name, List<ObjectGuid> offer, boolean hasAccepted) {
        var cells = new ArrayList<View>();
        for (var guid : offer) {
            cells.add(
                    world.object(guid)
                            .map(item -> slot(SlotContent.of(item)).with(slots.looking(item)))
                            .orElse(new View.Slot(null, "?", "")));
        }
        while (cells.size() < COLUMNS * ROWS) {
            cells.add(slot(null));
        }
        return column(
                        strong(name),
                        scroll(150, grid(COLUMNS, cells)),
                        hasAccepted
                                ? faint("Accepted").in(ThemeColour.GOOD)
                                : faint("Not accepted"))
                .gap(3)
                .grow();
    }

    /** It waits behind the things that are still being offered. */
    private void order(String name, Function<Bot, Action<?>> action) {
        actions.order(Orders.Kind.MOVE, name, action, _ -> {});
    }
}
