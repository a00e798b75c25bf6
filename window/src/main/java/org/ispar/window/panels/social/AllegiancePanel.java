package org.ispar.window.panels.social;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.Optional;
import org.ispar.client.Bot;
import org.ispar.client.Recall;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.ServerAnswer;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;

/** The monarch, the patron and the vassals, with tabs for running the allegiance. */
public final class AllegiancePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "allegiance",
                    "Allegiance",
                    PanelSpec.Kind.WINDOW,
                    330,
                    PanelPosition.topRight(8, 190),
                    "F3");

    private enum Tab {
        TREE,
        SETTINGS,
        OFFICERS,
        ACCESS
    }

    private final PanelActions actions;
    private final ServerAnswer<Optional<Allegiance>> tree;
    private final AllegianceSettings settings;
    private final AllegianceOfficers officers;
    private final AllegianceAccess access;
    private Tab tab = Tab.TREE;

    public AllegiancePanel(PanelActions actions) {
        this.actions = actions;
        tree = new ServerAnswer<>(actions, Bot::queryAllegiance);
        settings = new AllegianceSettings(actions, tree::refresh);
        officers = new AllegianceOfficers(actions);
        access = new AllegianceAccess(actions);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public void opened() {
        show(tab);
    }

    @Override
    public View view(WorldSnapshot world) {
        var _ = tree.get(world);
        var allegiance = world.player().allegiance().orElse(null);
        if (allegiance == null) {
            return column(remark("You are sworn to nobody, and nobody to you."), swear(world));
        }
        return column(
                tabs(tab, this::show),
                switch (tab) {
                    case TREE -> members(world, allegiance);
                    case SETTINGS -> settings.view(world, allegiance);
                    case OFFICERS -> officers.view(world);
                    case ACCESS -> access.view(world);
                });
    }

    /** Others change these too, and the server doesn't say so. */
    private void show(Tab next) {
        tab = next;
        tree.refresh();
        settings.refresh();
        officers.refresh();
        access.refresh();
    }

    private View members(WorldSnapshot world, Allegiance allegiance) {
        return column(
                column(
                                allegiance.name().map(name -> fact("Name", name)).orElse(null),
                                fact("Monarch", allegiance.monarch().name()),
                                fact("Members", Formats.number(allegiance.size())),
                                fact("Your followers", Formats.number(allegiance.followers())),
                                fact("Your rank", Formats.number(allegiance.rank())))
                        .gap(1),
                allegiance
                        .patron()
                        .map(patron -> labelled("Patron", line(patron, false)))
                        .orElseGet(() -> swear(world)),
                labelled(
                        "Vassals",
                        list(
                                120,
                                allegiance.vassals().stream()
                                        .map(vassal -> line(vassal, true))
                                        .toList(),
                                "Nobody is sworn to you.")),
                row(
                                button(
                                                "Recall to the hometown",
                                                () ->
                                                        actions.act(
                                                                "Recalling",
                                                                bot -> bot.recall(Recall.HOMETOWN)))
                                        .small()
                                        .enabled(allegiance.hometown().isPresent())
                                        .grow(),
                                button(
                                                "Recall to the mansion",
                                                () ->
                                                        actions.act(
                                                                "Recalling",
                                                                bot -> bot.recall(Recall.MANSION)))
                                        .small()
                                        .grow())
                        .gap(2));
    }

    private View swear(WorldSnapshot world) {
        return OtherPlayer.selected(world)
                .map(player ->
                        button(
                                        "Swear to " + player.name(),
                                        () ->
                                                actions.cautions()
                                                        .ask(
                                                                "Swear allegiance to "
                                                                        + player.name()
                                                                        + "?",
                                                                "Swear",
                                                                () ->
                                                                        actions.act(
                                                                                "Swearing to "
                                                                                        + player
                                                                                                .name(),
                                                                                bot ->
                                                                                        bot
                                                                                                .swearAllegiance(
                                                                                                        player))))
                                .chosen(true))
                .orElse(button("Select a player to swear to", () -> {}).enabled(false));
    }

    private View line(Allegiance.Member member, boolean isVassal) {
        var facts =
                "Level "
                        + member.level()
                        + (member.isOnline() ? "" : " · offline")
                        + (isVassal
                                ? " · passed up " + Formats.number(member.experiencePassedUp())
                                : "");
        return entry(
                false,
                column(
                                text(member.name())
                                        .in(
                                                member.isOnline()
                                                        ? ThemeColour.TEXT
                                                        : ThemeColour.FAINT),
                                faint(facts))
                        .gap(0)
                        .grow(),
                button(
                                "Break",
                                () ->
                                        actions.cautions()
                                                .ask(
                                                        "Break with "
                                                                + member.name()
                                                                + "? Only a new oath undoes that.",
                                                        "Break with " + member.name(),
                                                        () ->
                                                                actions.ask(bot ->
                                                                        bot.breakAllegiance(
                                                                                member))))
                        .small());
    }
}
