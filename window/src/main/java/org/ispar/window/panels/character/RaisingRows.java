package org.ispar.window.panels.character;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.text.AttributeOrder;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.player.Player;
import org.jspecify.annotations.Nullable;

/** Attributes, vitals and skills, each with a button that raises it by the chosen step. */
final class RaisingRows {
    private static final List<Vital> VITALS = List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA);
    private static final float BUTTON_WIDTH = 96;

    private enum Step {
        ONE("1", 1),
        TEN("10", 10),
        ALL("All", Integer.MAX_VALUE);

        final String label;
        final int ranks;

        Step(String label, int ranks) {
            this.label = label;
            this.ranks = ranks;
        }
    }

    /** Something that experience is spent on. */
    private record Trait(
            Named name,
            BiFunction<Bot, Integer, OptionalLong> price,
            BiFunction<Bot, Long, Action<?>> raise) {}

    private final PanelActions actions;
    private Step step = Step.ONE;

    RaisingRows(PanelActions actions) {
        this.actions = actions;
    }

    private static int credits(Player player) {
        return player.get(IntProperty.AVAILABLE_SKILL_CREDITS).orElse(0);
    }

    View steps(Player player) {
        return row(
                text("Skill credits").in(ThemeColour.FAINT),
                text(Formats.number(credits(player))).grow(),
                faint("Raise by"),
                tabs(3, List.of(Step.values()), step, each -> each.label, chosen -> step = chosen)
                        .wide(120));
    }

    List<View> attributes(Player player) {
        var rows = new ArrayList<View>();
        for (var attribute : AttributeOrder.SHOWN) {
            var level = player.attribute(attribute);
            var trait =
                    new Trait(
                            attribute,
                            (bot, ranks) -> bot.costToRaise(attribute, ranks),
                            (bot, cost) -> bot.raise(attribute, cost));
            rows.add(line(attribute, level.current(), level.base(), raiser(player, trait)));
        }
        for (var vital : VITALS) {
            var level = player.vital(vital);
            var trait =
                    new Trait(
                            vital,
                            (bot, ranks) -> bot.costToRaise(vital, ranks),
                            (bot, cost) -> bot.raise(vital, cost));
            rows.add(line(vital, level.maximum(), level.base(), raiser(player, trait)));
        }
        return rows;
    }

    List<View> skills(Player player) {
        var rows = new ArrayList<View>();
        var levels = player.skills();
        for (var training : List.of(Training.SPECIALIZED, Training.TRAINED, Training.UNTRAINED)) {
            var skills =
                    levels.entrySet().stream()
                            .filter(skill -> skill.getValue().training().equals(training))
                            .sorted(Comparator.comparing(skill -> skill.getKey().toString()))
                            .toList();
            if (!skills.isEmpty()) {
                rows.add(entry(false, faint(Names.of(training)).in(ThemeColour.ACCENT)));
            }
            for (var each : skills) {
                var skill = each.getKey();
                var trait =
                        new Trait(
                                skill,
                                (bot, ranks) -> bot.costToRaise(skill, ranks),
                                (bot, cost) -> bot.raise(skill, cost));
                var button =
                        training.equals(Training.UNTRAINED)
                                ? trainer(skill, credits(player))
                                : raiser(player, trait);
                rows.add(line(skill, each.getValue().current(), each.getValue().base(), button));
            }
        }
        return rows;
    }

    private static View line(Named what, int current, int base, @Nullable View button) {
        var changed = current > base ? ThemeColour.GOOD : ThemeColour.BAD;
        return entry(
                false,
                text(Names.of(what)).grow(),
                faint(current == base ? "" : "base " + Formats.number(base)),
                strong(Formats.number(current)).in(current == base ? ThemeColour.TEXT : changed),
                space(2),
                button == null
                        ? new View.Sized(row(), BUTTON_WIDTH, 20)
                        : button.wide(BUTTON_WIDTH));
    }

    private @Nullable View raiser(Player player, Trait trait) {
        var known =
                actions.bot()
                        .map(bot -> trait.price.apply(bot, step.ranks))
                        .orElse(OptionalLong.empty());
        if (known.isEmpty()) {
            return null;
        }
        long unspent = player.unspentExperience();
        long cost = step == Step.ALL ? Math.min(known.getAsLong(), unspent) : known.getAsLong();
        Runnable raise = () -> actions.ask(bot -> trait.raise.apply(bot, cost));
        var button =
                step == Step.ALL
                        ? button(
                                "Spend " + Formats.brief(cost),
                                () ->
                                        actions.cautions()
                                                .ask(
                                                        "Spend "
                                                                + Formats.number(cost)
                                                                + " experience on "
                                                                + Names.of(trait.name)
                                                                + "?",
                                                        "Spend it",
                                                        raise))
                        : button("+" + step.label + " for " + Formats.brief(cost), raise);
        return button.small().enabled(cost > 0 && cost <= unspent);
    }

    private @Nullable View trainer(Skill skill, int credits) {
        var known = actions.bot().map(bot -> bot.costToTrain(skill)).orElse(OptionalInt.empty());
        if (known.isEmpty()) {
            return null;
        }
        int cost = known.getAsInt();
        return button(
                        "Train for " + cost,
                        () ->
                                actions.cautions()
                                        .ask(
                                                "Train "
                                                        + Names.of(skill)
                                                        + " for "
                                                        + cost
                                                        + " of your "
                                                        + credits
                                                        + " skill credits?",
                                                "Train it",
                                                () -> actions.ask(bot -> bot.train(skill))))
                .small()
                .enabled(cost <= credits);
    }
}
