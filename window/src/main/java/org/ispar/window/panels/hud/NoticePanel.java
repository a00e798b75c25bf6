package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.time.Duration;
import java.util.Objects;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Why something didn't happen, over the scene for a few seconds. */
public final class NoticePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("notice", "Notices", PanelSpec.Kind.GHOST, 0, PanelPosition.top(0, 72));
    private static final Duration SHOWN_FOR = Duration.ofSeconds(4);

    /** Longer notices are wrapped. */
    private static final int ONE_LINE = 80;

    private @Nullable String notice;

    /**
     * By the wall clock, since a paused capture's time stands still. It starts once the notice is
     * seen.
     */
    private @Nullable Long sinceNanos;

    public void show(String text) {
        notice = SafeText.escape(text);
        sinceNanos = null;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return notice == null ? Float.POSITIVE_INFINITY : 0.25f;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        long now = System.nanoTime();
        sinceNanos = Objects.requireNonNullElse(sinceNanos, now);
        if (now - sinceNanos > SHOWN_FOR.toNanos()) {
            notice = null;
        }
        if (notice == null) {
            return null;
        }
        var words = strong(notice).in(ThemeColour.TELL);
        return notice.length() > ONE_LINE ? words.flowing(View.Flow.WRAP_CENTRED).wide(560) : words;
    }
}
