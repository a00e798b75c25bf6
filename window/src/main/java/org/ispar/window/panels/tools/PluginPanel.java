package org.ispar.window.panels.tools;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.scroll;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.view.Views;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * A panel that a plugin declares. The plugin fills it in the background, one filling at a time, so
 * it may block or throw and harm only itself.
 */
public final class PluginPanel implements WindowPanel {
    private static final int MAX_ROWS = 200;
    private static final int ROWS_WITHOUT_SCROLLING = 14;
    private static final Duration REFILL = Duration.ofMillis(250);

    private final PanelActions actions;
    private final DeclaredPanel declared;
    private final PanelSpec spec;
    private List<View> rows = List.of();
    private boolean isFilling;
    private @Nullable Duration filledAt;

    public PluginPanel(PanelActions actions, DeclaredPanel declared) {
        this.actions = actions;
        this.declared = declared;
        this.spec =
                new PanelSpec(
                        "plugin." + declared.plugin() + "." + declared.title(),
                        declared.title(),
                        PanelSpec.Kind.WINDOW,
                        240,
                        PanelPosition.topRight(160, 10));
    }

    @Override
    public PanelSpec spec() {
        return spec;
    }

    @Override
    public float period() {
        return REFILL.toMillis() / 1000f;
    }

    @Override
    public View view(WorldSnapshot world) {
        if (!isFilling
                && (filledAt == null
                        || world.time().minus(filledAt).abs().compareTo(REFILL) >= 0)) {
            isFilling = true;
            filledAt = world.time();
            actions.compute(
                    this::fill,
                    filled -> {
                        rows = filled;
                        isFilling = false;
                    });
        }
        return rows.size() > ROWS_WITHOUT_SCROLLING
                ? scroll(320, column(rows).gap(4))
                : column(rows).gap(4);
    }

    private List<View> fill() {
        var sink = new Rows();
        failureOf(() -> declared.content().accept(sink))
                .ifPresent(failure -> sink.add(Views.text(failure).in(ThemeColour.BAD).wrapped()));
        return sink.taken();
    }

    private Optional<String> failureOf(Runnable code) {
        try {
            code.run();
            return Optional.empty();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            return Optional.of(
                    declared.plugin()
                            + " failed: "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString()));
        }
    }

    private final class Rows implements org.ispar.commands.plugin.Panel {
        private final List<View> added = new ArrayList<>();

        @Override
        public void text(String text) {
            add(Views.text(SafeText.escape(text)).wrapped());
        }

        @Override
        public void bar(String label, double fraction) {
            add(Views.bar(SafeText.escape(label), "", fraction, ThemeColour.PROGRESS));
        }

        @Override
        public void button(String label, Runnable action) {
            add(
                    Views.button(
                            SafeText.escape(label),
                            () ->
                                    actions.compute(
                                            () -> failureOf(action),
                                            failure -> failure.ifPresent(actions::complain))));
        }

        synchronized void add(View row) {
            if (added.size() < MAX_ROWS) {
                added.add(row);
            }
        }

        synchronized List<View> taken() {
            return List.copyOf(added);
        }
    }
}
