package org.ispar.window.panels.tools;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.strong;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Pause, speed and seeking, while a capture is shown. */
public final class ReplayPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "replay",
                    "Replay",
                    PanelSpec.Kind.FIXTURE,
                    330,
                    PanelPosition.topRight(152, 8));
    private static final Duration STEP = Duration.ofSeconds(10);

    private final Supplier<Optional<ReplayView>> watched;

    public ReplayPanel(Supplier<Optional<ReplayView>> watched) {
        this.watched = watched;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return 0.2f;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        return watched.get().map(ReplayPanel::controls).orElse(null);
    }

    @Override
    public boolean needsCharacter() {
        return false;
    }

    @Override
    public List<Hotkey> hotkeys() {
        return List.of(
                key(
                        "pause",
                        "Pause or play a capture",
                        "P",
                        replay -> replay.setPaused(!replay.isPaused())),
                key(
                        "back",
                        "Ten seconds back",
                        ",",
                        replay -> replay.seek(replay.time().minus(STEP))),
                key("on", "Ten seconds on", ".", replay -> replay.seek(replay.time().plus(STEP))));
    }

    /** Also shown on their own, where the capture has no character in the world. */
    public static View controls(ReplayView replay) {
        var from = replay.beginning();
        var length = replay.length().minus(from);
        var time = replay.time().minus(from);
        double nanos = Math.max(1, length.toNanos());
        double speed = replay.speed();
        return column(
                        bar(
                                        replay.name(),
                                        Formats.clock(time) + " / " + Formats.clock(length),
                                        time.toNanos() / nanos,
                                        ThemeColour.PROGRESS)
                                .sliding(share ->
                                        replay.seek(from.plusNanos((long) (share * nanos)))),
                        row(
                                        button(
                                                        replay.isPaused() ? "Play" : "Pause",
                                                        () -> replay.setPaused(!replay.isPaused()))
                                                .small()
                                                .chosen(true)
                                                .wide(52),
                                        button(
                                                        "−10 s",
                                                        () ->
                                                                replay.seek(
                                                                        replay.time().minus(STEP)))
                                                .small(),
                                        button("+10 s", () -> replay.seek(replay.time().plus(STEP)))
                                                .small(),
                                        spring(),
                                        button("Slower", () -> replay.setSpeed(speed / 2))
                                                .small()
                                                .enabled(speed > ReplayView.MIN_SPEED),
                                        strong(
                                                        speed >= 1
                                                                ? Math.round(speed) + "×"
                                                                : "1/"
                                                                        + Math.round(1 / speed)
                                                                        + "×")
                                                .flowing(View.Flow.CENTRE)
                                                .wide(40),
                                        button("Faster", () -> replay.setSpeed(speed * 2))
                                                .small()
                                                .enabled(speed < ReplayView.MAX_SPEED))
                                .gap(4))
                .gap(4);
    }

    private Hotkey key(String id, String label, String key, Consumer<ReplayView> action) {
        return new Hotkey("replay." + id, label, key, _ -> watched.get().ifPresent(action));
    }
}
