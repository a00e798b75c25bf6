package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.grid;

import java.util.List;
import org.ispar.window.panels.desk.Arrangement;
import org.ispar.window.panels.desk.Panel;
import org.ispar.window.panels.desk.Place;
import org.ispar.window.panels.desk.Spec;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** A button for each panel that the player opens. */
public final class MenuPanel implements Panel {
    private static final Spec SPEC =
            new Spec("menu", "Menu", Spec.Kind.FIXTURE, 368, Place.bottom(1, -8, 8));
    private static final int COLUMNS = 5;

    private final Arrangement arrangement;
    private final List<Panel> panels;

    /** The list may change, as plugins come and go. */
    public MenuPanel(Arrangement arrangement, List<Panel> panels) {
        this.arrangement = arrangement;
        this.panels = panels;
    }

    @Override
    public Spec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        return grid(
                COLUMNS,
                panels.stream()
                        .filter(panel -> panel.spec().kind() == Spec.Kind.WINDOW)
                        .map(panel ->
                                button(panel.spec().title(), () -> arrangement.toggle(panel))
                                        .small()
                                        .chosen(arrangement.isOpen(panel.spec()))
                                        .grow())
                        .toList());
    }
}
