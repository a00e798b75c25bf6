package org.ispar.window.panels.flashback;

import java.util.function.Function;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** A panel that is shown only while the past is. Closing it returns to the present. */
record PastPanel(PanelSpec spec, Function<WorldSnapshot, @Nullable View> content, Runnable leave)
        implements WindowPanel {
    @Override
    public @Nullable View view(WorldSnapshot world) {
        return content.apply(world);
    }

    @Override
    public float period() {
        return 0.2f;
    }

    @Override
    public void closed() {
        leave.run();
    }
}
