package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.grid;

import java.util.List;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** A button for each panel that the player opens. */
public final class MenuPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "menu", "Menu", PanelSpec.Kind.FIXTURE, 368, PanelPosition.bottom(1, -8, 8));
    private static final int COLUMNS = 5;

    private final Arrangement arrangement;
    private final List<WindowPanel> panels;

    /** The list may change, as plugins come and go. */
    public MenuPanel(Arrangement arrangement, List<WindowPanel> panels) {
        this.arrangement = arrangement;
        this.panels = panels;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        return grid(
                COLUMNS,
                panels.stream()
                        .filter(panel -> panel.spec().kind() == PanelSpec.Kind.WINDOW)
                        .map(panel ->
                                button(panel.spec().title(), () -> arrangement.toggle(panel))
                                        .small()
                                        .chosen(arrangement.isOpen(panel.spec()))
                                        .grow())
                        .toList());
    }
}
