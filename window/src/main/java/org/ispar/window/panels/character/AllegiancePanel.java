package org.ispar.window.panels.character;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.text;

import org.ispar.client.Bot;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.ConfirmButtons;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;

/** The monarch, the patron and the vassals. */
public final class AllegiancePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "allegiance",
                    "Allegiance",
                    PanelSpec.Kind.WINDOW,
                    290,
                    PanelPosition.topRight(8, 190),
                    "F3");

    private final PanelActions actions;
    private final ConfirmButtons confirmButtons = new ConfirmButtons();

    public AllegiancePanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public void opened() {
        confirmButtons.reset();
        actions.quietly(Bot::queryAllegiance);
    }

    @Override
    public View view(WorldSnapshot world) {
        var allegiance = world.player().allegiance().orElse(null);
        var liege =
                world.selection()
                        .filter(Filters.player())
                        .filter(player -> !player.guid().equals(world.player().guid()));
        var swear =
                liege.map(player ->
                                button(
                                                "Swear to " + player.name(),
                                                () ->
                                                        actions.act(
                                                                bot -> bot.swearAllegiance(player)))
                                        .chosen(true))
                        .orElse(button("Select a player to swear to", () -> {}).enabled(false));
        if (allegiance == null) {
            return column(remark("You are sworn to nobody, and nobody to you."), swear);
        }
        return column(
                column(
                                allegiance.name().isEmpty()
                                        ? null
                                        : fact("Name", allegiance.name().orElseThrow()),
                                fact("Monarch", allegiance.monarch().name()),
                                fact("Members", Formats.number(allegiance.size())),
                                fact("Your rank", Formats.number(allegiance.rank())))
                        .gap(1),
                allegiance.patron().map(patron -> labelled("Patron", line(patron))).orElse(swear),
                labelled(
                        "Vassals",
                        list(
                                130,
                                allegiance.vassals().stream().map(this::line).toList(),
                                "Nobody is sworn to you.")));
    }

    private View line(Allegiance.Member member) {
        return entry(
                false,
                text(member.name())
                        .in(member.isOnline() ? ThemeColour.TEXT : ThemeColour.FAINT)
                        .grow(),
                faint((member.isOnline() ? "" : "Away · ") + "Level " + member.level()),
                confirmButtons
                        .button(
                                member.guid(),
                                "Break",
                                () -> actions.ask(bot -> bot.breakAllegiance(member)))
                        .small());
    }
}
