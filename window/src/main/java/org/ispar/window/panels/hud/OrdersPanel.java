package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The player's orders that are under way or waiting. */
public final class OrdersPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("orders", "Orders", PanelSpec.Kind.GHOST, 0, PanelPosition.top(0, 142));

    private final PanelActions actions;

    public OrdersPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var names = actions.orders().names();
        if (names.isEmpty()) {
            return null;
        }
        return row(
                        text(names.getFirst()),
                        names.size() > 1 ? faint("and " + (names.size() - 1) + " more") : null,
                        // Escape closes panels before it stops a fight.
                        actions.orders().has(Orders.Kind.PURSUIT) ? null : faint("Esc cancels"))
                .gap(10);
    }
}
