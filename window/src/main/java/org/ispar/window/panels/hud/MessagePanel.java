package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The latest message that the server wants shown in a box. The chat keeps them all. */
public final class MessagePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "message", "Message", PanelSpec.Kind.POPUP, 340, PanelPosition.top(0, 120));

    private volatile List<Line> lines = List.of();

    /** Any thread may call it. */
    public void show(String message) {
        lines = Line.split(Tone.PLAIN, message);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        return lines.isEmpty()
                ? null
                : column(
                        scroll(
                                160,
                                column(
                                        lines.stream()
                                                .map(line -> text(line.text()).wrapped())
                                                .toList())),
                        row(spring(), button("OK", this::closed).chosen(true).wide(72)));
    }

    @Override
    public void closed() {
        lines = List.of();
    }
}
