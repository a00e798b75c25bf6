package org.ispar.window.panels.character;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.list;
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
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.ConfirmButtons;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Player;
import org.jspecify.annotations.Nullable;

/** Attributes, vitals and skills, each with a button that buys its next rank. */
public final class CharacterPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "character",
                    "Character",
                    PanelSpec.Kind.WINDOW,
                    330,
                    PanelPosition.topLeft(8, 150),
                    "F9");
    private static final List<Attribute> ATTRIBUTES =
            List.of(
                    Attribute.STRENGTH,
                    Attribute.ENDURANCE,
                    Attribute.COORDINATION,
                    Attribute.QUICKNESS,
                    Attribute.FOCUS,
                    Attribute.SELF);
    private static final List<Vital> VITALS = List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA);
    private static final float BUTTON_WIDTH = 96;

    private final PanelActions actions;
    private final ConfirmButtons confirmButtons = new ConfirmButtons();
    private boolean showsSkills;

    public CharacterPanel(PanelActions actions) {
        this.actions = actions;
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
        int credits =
                world.object(player.guid())
                        .map(self -> self.get(IntProperty.AVAILABLE_SKILL_CREDITS).orElse(0))
                        .orElse(0);
        return column(
                column(
                                fact("Total experience", Formats.number(player.totalExperience())),
                                fact(
                                        "Experience to spend",
                                        Formats.number(player.unspentExperience())),
                                fact("Skill credits", Formats.number(credits)))
                        .gap(1),
                tabs(
                        2,
                        List.of(false, true),
                        showsSkills,
                        skills -> skills ? "Skills" : "Attributes",
                        skills -> showsSkills = skills),
                list(
                        228,
                        showsSkills ? skills(player, credits) : attributes(player),
                        "Nothing is known yet."));
    }

    private List<View> attributes(Player player) {
        var rows = new ArrayList<View>();
        for (var attribute : ATTRIBUTES) {
            var level = player.attribute(attribute);
            rows.add(
                    line(
                            attribute,
                            level.current(),
                            level.base(),
                            raiser(
                                    player,
                                    bot -> bot.costToRaise(attribute),
                                    (bot, cost) -> bot.raise(attribute, cost))));
        }
        for (var vital : VITALS) {
            var level = player.vital(vital);
            rows.add(
                    line(
                            vital,
                            level.maximum(),
                            level.base(),
                            raiser(
                                    player,
                                    bot -> bot.costToRaise(vital),
                                    (bot, cost) -> bot.raise(vital, cost))));
        }
        return rows;
    }

    private List<View> skills(Player player, int credits) {
        var rows = new ArrayList<View>();
        for (var training : List.of(Training.SPECIALIZED, Training.TRAINED, Training.UNTRAINED)) {
            var skills =
                    player.skills().keySet().stream()
                            .filter(skill -> player.skill(skill).training().equals(training))
                            .sorted(Comparator.comparing(Names::of))
                            .toList();
            if (!skills.isEmpty()) {
                rows.add(entry(false, faint(Names.of(training)).in(ThemeColour.ACCENT)));
            }
            for (var skill : skills) {
                var button =
                        training.equals(Training.UNTRAINED)
                                ? trainer(skill, credits)
                                : raiser(
                                        player,
                                        bot -> bot.costToRaise(skill),
                                        (bot, cost) -> bot.raise(skill, cost));
                rows.add(
                        line(
                                skill,
                                player.skill(skill).current(),
                                player.skill(skill).base(),
                                button));
            }
        }
        return rows;
    }

    private static View line(Named what, int current, int base, @Nullable View button) {
        var changed = current > base ? ThemeColour.GOOD : ThemeColour.BAD;
        return entry(
                false,
                text(Names.of(what)).grow(),
                strong(Formats.number(current)).in(current == base ? ThemeColour.TEXT : changed),
                space(2),
                button == null
                        ? new View.Sized(row(), BUTTON_WIDTH, 20)
                        : button.wide(BUTTON_WIDTH));
    }

    private @Nullable View raiser(
            Player player,
            Function<Bot, OptionalLong> price,
            BiFunction<Bot, Long, Action<?>> raise) {
        var known = actions.bot().map(price).orElse(OptionalLong.empty());
        if (known.isEmpty()) {
            return null;
        }
        long cost = known.getAsLong();
        return button(
                        "+1 for " + Formats.brief(cost),
                        () -> actions.ask(bot -> raise.apply(bot, cost)))
                .small()
                .enabled(cost <= player.unspentExperience());
    }

    private @Nullable View trainer(Skill skill, int credits) {
        var cost = actions.bot().map(bot -> bot.costToTrain(skill)).orElse(OptionalInt.empty());
        if (cost.isEmpty()) {
            return null;
        }
        return confirmButtons
                .button(
                        skill,
                        "Train for " + cost.getAsInt(),
                        () -> actions.ask(bot -> bot.train(skill)))
                .small()
                .enabled(cost.getAsInt() <= credits);
    }

    @Override
    public void closed() {
        confirmButtons.reset();
    }
}
