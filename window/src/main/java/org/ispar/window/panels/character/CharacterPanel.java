package org.ispar.window.panels.character;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.ispar.core.identity.TitleId;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.Search;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Player;

/** The character's experience, and its attributes, skills and titles. */
public final class CharacterPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "character",
                    "Character",
                    PanelSpec.Kind.WINDOW,
                    350,
                    PanelPosition.topLeft(8, 150),
                    "F9");
    private static final float LIST_HEIGHT = 228;

    private enum Tab {
        ATTRIBUTES,
        SKILLS,
        TITLES
    }

    private final PanelActions actions;
    private final RaisingRows raising;
    private final Search search = new Search();
    private Tab tab = Tab.ATTRIBUTES;

    public CharacterPanel(PanelActions actions) {
        this.actions = actions;
        this.raising = new RaisingRows(actions);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public String title(WorldSnapshot world) {
        return world.player().name() + ", level " + world.player().level();
    }

    @Override
    public View view(WorldSnapshot world) {
        var player = world.player();
        var total = fact("Total experience", Formats.number(player.totalExperience()));
        return column(
                column(
                                nextLevel(player).orElse(total),
                                fact(
                                        "Experience to spend",
                                        Formats.number(player.unspentExperience())),
                                player.maximumLuminance() == 0
                                        ? null
                                        : fact(
                                                "Luminance",
                                                Formats.outOf(
                                                        player.luminance(),
                                                        player.maximumLuminance())))
                        .gap(2),
                tabs(tab, chosen -> tab = chosen),
                switch (tab) {
                    case ATTRIBUTES ->
                            column(
                                    raising.steps(player),
                                    list(LIST_HEIGHT, raising.attributes(player), ""));
                    case SKILLS ->
                            column(
                                    raising.steps(player),
                                    list(
                                            LIST_HEIGHT,
                                            raising.skills(player),
                                            "No skill is known yet."));
                    case TITLES -> titles(player);
                });
    }

    /** Nothing at the highest level. */
    private Optional<View> nextLevel(Player player) {
        var bot = actions.bot().orElse(null);
        var next = bot == null ? OptionalLong.empty() : bot.experienceForLevel(player.level() + 1);
        if (bot == null || next.isEmpty()) {
            return Optional.empty();
        }
        long start = bot.experienceForLevel(player.level()).orElse(0);
        long total = player.totalExperience();
        return Optional.of(
                bar(
                        "Total " + Formats.number(total),
                        Formats.number(Math.max(0, next.getAsLong() - total))
                                + " to level "
                                + (player.level() + 1),
                        (double) (total - start) / Math.max(1, next.getAsLong() - start),
                        ThemeColour.PROGRESS));
    }

    private View titles(Player player) {
        var words = search.words();
        var titles =
                player.titles().stream()
                        .map(title -> Map.entry(nameOf(title), title))
                        .filter(named -> Search.matches(words, named.getKey()))
                        .sorted(Map.Entry.comparingByKey())
                        .toList();
        return column(
                search.view(),
                longList(
                        LIST_HEIGHT - 6,
                        titles,
                        named -> titleRow(player, named.getKey(), named.getValue()),
                        words.isEmpty() ? "You have earned no title." : "No title matches."));
    }

    private View titleRow(Player player, String name, TitleId title) {
        boolean isShown = player.shownTitle().equals(Optional.of(title));
        return entry(
                isShown,
                text(name).grow(),
                button(
                                isShown ? "Shown" : "Show",
                                () -> actions.ask(bot -> bot.titles().show(title)))
                        .small()
                        .enabled(!isShown)
                        .wide(60));
    }

    private String nameOf(TitleId title) {
        return actions.bot()
                .flatMap(bot -> bot.titles().name(title))
                .orElseGet(() -> "Title " + title);
    }
}
