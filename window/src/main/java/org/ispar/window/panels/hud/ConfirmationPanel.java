package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.text;

import org.ispar.core.terms.ConfirmationType;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/** The window's own question or, with none, the oldest of the server's. Closing it is a no. */
public final class ConfirmationPanel implements WindowPanel {
    public static final String ID = "confirmation";

    private static final PanelSpec SPEC =
            new PanelSpec(ID, "Confirm", PanelSpec.Kind.POPUP, 300, PanelPosition.top(0, 170));

    private final PanelActions actions;
    private @Nullable Confirmation shown;

    public ConfirmationPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        shown = world.player().confirmations().stream().findFirst().orElse(null);
        var cautions = actions.cautions();
        var caution = cautions.open().orElse(null);
        if (caution != null) {
            return column(
                            text(caution.question()).wrapped(),
                            row(
                                    button(caution.verb(), () -> cautions.answer(caution, true))
                                            .wide(96),
                                    spring(),
                                    button("Cancel", this::closed).chosen(true).wide(96)))
                    .gap(10);
        }
        return shown == null
                ? null
                : column(
                                text(question(shown)).wrapped(),
                                row(
                                        spring(),
                                        button("No", this::closed).wide(72),
                                        button("Yes", () -> answer(true)).chosen(true).wide(72)))
                        .gap(10);
    }

    @Override
    public void closed() {
        var cautions = actions.cautions();
        cautions.open()
                .ifPresentOrElse(caution -> cautions.answer(caution, false), () -> answer(false));
    }

    public boolean isAsking() {
        return shown != null || actions.cautions().open().isPresent();
    }

    private void answer(boolean yes) {
        var asked = shown;
        if (asked != null) {
            actions.ask(bot -> bot.answer(asked, yes));
        }
    }

    private static String question(Confirmation asked) {
        if (asked.type().equals(ConfirmationType.FELLOWSHIP)) {
            return asked.text() + " invites you to a fellowship. Join it?";
        }
        return asked.type().equals(ConfirmationType.SWEAR_ALLEGIANCE)
                ? asked.text() + " would swear allegiance to you. Accept?"
                : asked.text();
    }
}
