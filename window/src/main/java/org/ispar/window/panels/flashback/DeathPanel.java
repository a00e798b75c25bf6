package org.ispar.window.panels.flashback;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.text;

import java.time.Duration;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.PlayerDied;
import org.jspecify.annotations.Nullable;

/** Offers to show how the character died. */
final class DeathPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "death", "You died", PanelSpec.Kind.POPUP, 280, PanelPosition.top(0, 150));

    /** Well within what the flight recorder keeps. */
    private static final Duration OFFERED_FOR = Duration.ofMinutes(2);

    private final Runnable watch;
    private @Nullable PlayerDied death;

    DeathPanel(Runnable watch) {
        this.watch = watch;
    }

    void offer(PlayerDied died) {
        death = died;
    }

    /** How long ago the death on offer was; zero if there is none. */
    Duration since(WorldSnapshot world) {
        return death == null ? Duration.ZERO : world.time().minus(death.world().time());
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return death == null ? Float.POSITIVE_INFINITY : 1;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        if (since(world).compareTo(OFFERED_FOR) > 0) {
            closed();
        }
        return death == null
                ? null
                : column(
                        text(SafeText.escape(death.text().strip())).wrapped(),
                        button("Watch what happened", watch).chosen(true));
    }

    @Override
    public void closed() {
        death = null;
    }
}
