package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    /** Those that always have a button. With "More" they fill two rows. */
    private static final Set<String> USUAL =
            Set.of(
                    "inventory",
                    "character",
                    "spellbook",
                    "enchantments",
                    "map",
                    "fellowship",
                    "allegiance",
                    "friends",
                    "options");

    private final Arrangement arrangement;
    private final List<WindowPanel> panels;
    private boolean showsMore;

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
        var usual = new ArrayList<View>();
        var others = new ArrayList<View>();
        for (var panel : panels) {
            if (panel.spec().kind() == PanelSpec.Kind.WINDOW) {
                (USUAL.contains(panel.spec().id()) ? usual : others).add(opener(panel));
            }
        }
        usual.add(toggle("More", showsMore, more -> showsMore = more).grow());
        // The rest unfolds upwards, so that no button moves from under the mouse.
        return column(showsMore ? grid(COLUMNS - 1, others) : null, grid(COLUMNS, usual));
    }

    private View opener(WindowPanel panel) {
        return toggle(
                        panel.spec().title(),
                        arrangement.isOpen(panel.spec()),
                        _ -> {
                            arrangement.toggle(panel);
                            showsMore = false;
                        })
                .grow();
    }
}
