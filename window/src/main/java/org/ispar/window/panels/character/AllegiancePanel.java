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
import org.ispar.window.panels.desk.Desk;
import org.ispar.window.panels.desk.Panel;
import org.ispar.window.panels.desk.Place;
import org.ispar.window.panels.desk.Spec;
import org.ispar.window.panels.view.Figures;
import org.ispar.window.panels.view.Safeguard;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.Ink;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;

/** The monarch, the patron and the vassals. */
public final class AllegiancePanel implements Panel {
    private static final Spec SPEC =
            new Spec(
                    "allegiance",
                    "Allegiance",
                    Spec.Kind.WINDOW,
                    290,
                    Place.topRight(8, 190),
                    "F3");

    private final Desk desk;
    private final Safeguard safeguard = new Safeguard();

    public AllegiancePanel(Desk desk) {
        this.desk = desk;
    }

    @Override
    public Spec spec() {
        return SPEC;
    }

    @Override
    public void opened() {
        safeguard.reset();
        desk.quietly(Bot::queryAllegiance);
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
                                                () -> desk.act(bot -> bot.swearAllegiance(player)))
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
                                fact("Members", Figures.number(allegiance.size())),
                                fact("Your rank", Figures.number(allegiance.rank())))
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
                text(member.name()).in(member.isOnline() ? Ink.TEXT : Ink.FAINT).grow(),
                faint((member.isOnline() ? "" : "Away · ") + "Level " + member.level()),
                safeguard
                        .button(
                                member.guid(),
                                "Break",
                                () -> desk.ask(bot -> bot.breakAllegiance(member)))
                        .small());
    }
}
