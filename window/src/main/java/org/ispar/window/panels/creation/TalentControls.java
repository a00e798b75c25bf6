package org.ispar.window.panels.creation;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.ispar.client.CharacterPlan;
import org.ispar.client.HeritageChoices;
import org.ispar.commands.text.AttributeOrder;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SafeText;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;

/** The controls for a new character's attributes and skills. */
record TalentControls(
        CharacterPlan plan,
        Consumer<Map<Attribute, Integer>> setAttributes,
        BiConsumer<Skill, Training> setSkill) {
    private static final int LEAST = 10;
    private static final int MOST = 100;

    /** The retail game's, for DATs that don't say. */
    private static final int USUAL_POINTS = 330;

    int pointsLeft() {
        return plan.attributePointsLeft()
                .orElseGet(() ->
                        USUAL_POINTS
                                - plan.attributes().values().stream()
                                        .mapToInt(Integer::intValue)
                                        .sum());
    }

    View attributes() {
        return column(
                column(AttributeOrder.SHOWN.stream().map(this::attribute).toList()),
                fact("Points left", Formats.number(pointsLeft())));
    }

    View skills(List<HeritageChoices.SkillPrice> prices, float height) {
        var sorted =
                prices.stream()
                        .sorted(Comparator.comparing(HeritageChoices.SkillPrice::name))
                        .toList();
        return column(
                longList(height, sorted, this::skill, "There are no skills to choose."),
                fact("Skill credits left", Formats.number(plan.skillCreditsLeft().orElse(0))));
    }

    private View attribute(Attribute attribute) {
        int value = plan.attributes().getOrDefault(attribute, LEAST);
        IntConsumer set =
                wanted -> {
                    var all = new LinkedHashMap<>(plan.attributes());
                    all.put(
                            attribute,
                            Math.clamp(
                                    Math.min(wanted, value + Math.max(0, pointsLeft())),
                                    LEAST,
                                    MOST));
                    setAttributes.accept(all);
                };
        return row(
                text(Names.of(attribute)).wide(100),
                strong(String.valueOf(value)).flowing(View.Flow.RIGHT).wide(28),
                bar("", "", value / (double) MOST, ThemeColour.PROGRESS)
                        .sliding(share -> set.accept((int) Math.round(share * MOST)))
                        .grow(),
                button("−", () -> set.accept(value - 1)).small().enabled(value > LEAST).wide(30),
                button("+", () -> set.accept(value + 1))
                        .small()
                        .enabled(value < MOST && pointsLeft() > 0)
                        .wide(30));
    }

    private View skill(HeritageChoices.SkillPrice price) {
        var now = plan.skills().getOrDefault(price.skill(), Training.UNTRAINED);
        int paid = now.equals(Training.SPECIALIZED) ? price.specialized().orElse(0) : 0;
        int budget =
                plan.skillCreditsLeft().orElse(0)
                        + (now.equals(Training.TRAINED) ? price.trained() : paid);
        var specialized = price.specialized();
        return entry(
                false,
                text(SafeText.escape(price.name()))
                        .in(now.equals(Training.UNTRAINED) ? ThemeColour.FAINT : ThemeColour.TEXT)
                        .grow(),
                level(price, "Untrained", Training.UNTRAINED, now, price.trained() > 0),
                level(
                        price,
                        "Trained " + price.trained(),
                        Training.TRAINED,
                        now,
                        price.trained() <= budget || paid > 0),
                level(
                        price,
                        specialized.isPresent() ? "Specialized " + specialized.getAsInt() : "—",
                        Training.SPECIALIZED,
                        now,
                        specialized.orElse(Integer.MAX_VALUE) <= budget));
    }

    private View level(
            HeritageChoices.SkillPrice price,
            String label,
            Training level,
            Training now,
            boolean isAffordable) {
        return button(label, () -> setSkill.accept(price.skill(), level))
                .small()
                .chosen(level.equals(now))
                .enabled(isAffordable || level.equals(now))
                .wide(96);
    }
}
