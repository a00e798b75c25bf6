package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.bar;

import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The power of the jump that is being charged. */
public final class JumpPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("jump", "Jump", PanelSpec.Kind.GHOST, 180, PanelPosition.top(0, 176));

    private double power;
    private double shown;

    /** 0 takes the bar away. */
    public void charge(double share) {
        power = share;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return power == shown ? Float.POSITIVE_INFINITY : 0;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        shown = power;
        return power == 0 ? null : bar("Jump", Formats.percent(power), power, ThemeColour.PROGRESS);
    }
}
