package org.ispar.window.panels.find;

import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** Which character has a thing. */
public final class FindPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "find",
                    "Find",
                    PanelSpec.Kind.WINDOW,
                    380,
                    PanelPosition.top(0, 112),
                    "Ctrl+F");

    private final FindForm form;

    public FindPanel(FindForm form) {
        this.form = form;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public void opened() {
        form.open();
    }

    @Override
    public View view(WorldSnapshot world) {
        return form.view();
    }
}
