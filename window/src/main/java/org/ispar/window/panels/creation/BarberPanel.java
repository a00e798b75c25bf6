package org.ispar.window.panels.creation;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;

import java.util.Objects;
import org.ispar.client.Bot;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.IntProperty;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.BarberOffer;
import org.jspecify.annotations.Nullable;

/**
 * A barber's offer: the looks to choose from, beside a figure that has them. Nothing is sent until
 * they are taken.
 */
public final class BarberPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("barber", "Barber", PanelSpec.Kind.POPUP, 540, PanelPosition.top(0, 110));

    private final PanelActions actions;
    private @Nullable BarberOffer offer;
    private @Nullable ChosenLooks chosen;
    private boolean isClosed;

    public BarberPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    // A second offer is equal to the first, and must open the panel again.
    @SuppressWarnings("ReferenceEquality")
    @Override
    public @Nullable View view(WorldSnapshot world) {
        var now = world.player().barber().orElse(null);
        if (now != offer) {
            offer = now;
            chosen = null;
            isClosed = false;
        }
        var barber = actions.bot().map(Bot::barber).orElse(null);
        if (offer == null || isClosed || barber == null) {
            return null;
        }
        return barber.choices()
                .map(choices -> controls(world, choices, barber.looks()))
                .orElse(remark("The DAT files have no looks for your heritage."));
    }

    @Override
    public void closed() {
        isClosed = true;
    }

    private View controls(WorldSnapshot world, LookChoices choices, ChosenLooks present) {
        var looks = Objects.requireNonNullElse(chosen, present);
        boolean hasTrait = looks.trait().orElse(true);
        var trait =
                choices.trait()
                        .map(name ->
                                button(
                                                Formats.sentence(name),
                                                () -> chosen = looks.withTrait(!hasTrait))
                                        .small()
                                        .chosen(hasTrait));
        return column(
                        row(
                                        figure(world, looks),
                                        column(
                                                        new LookControls(
                                                                        choices,
                                                                        looks,
                                                                        changed -> chosen = changed)
                                                                .view(_ -> true),
                                                        trait.orElse(null))
                                                .grow())
                                .gap(12),
                        row(
                                button("As I was", () -> chosen = null)
                                        .enabled(!looks.equals(present)),
                                spring(),
                                button(
                                                "Take these looks",
                                                () ->
                                                        actions.act(
                                                                "At the barber's",
                                                                bot -> bot.barber().finish(looks)))
                                        .chosen(true)
                                        .enabled(!looks.equals(present))))
                .gap(10);
    }

    private @Nullable View figure(WorldSnapshot world, ChosenLooks looks) {
        var heritage = Heritage.of(world.player().get(IntProperty.HERITAGE_GROUP).orElse(0));
        var gender = Gender.of(world.player().get(IntProperty.GENDER).orElse(0));
        return actions.source()
                .flatMap(shown -> ChosenLikeness.of(shown.dats(), heritage, gender, looks))
                .map(likeness -> new View.Figure(likeness, 210, 260, View.Figure.Pose.CLOSE_UP))
                .orElse(null);
    }
}
