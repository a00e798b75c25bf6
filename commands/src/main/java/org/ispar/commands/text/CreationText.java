package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.CharacterPlan;
import org.ispar.client.HeritageChoices;
import org.ispar.client.LookChoices;
import org.ispar.client.Profession;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;

/** What a new character can be, and what one would be. */
public final class CreationText {
    private CreationText() {}

    public static List<Line> overview(List<HeritageChoices> heritages) {
        var lines =
                new ArrayList<>(
                        Line.headed(
                                "Heritages",
                                heritages.stream()
                                        .map(heritage -> heritage.name() + ": " + summary(heritage))
                                        .toList(),
                                "none"));
        lines.add(
                Line.plain(
                        "Professions: "
                                + list(Stream.of(Profession.values()).map(Names::key))
                                + "."));
        lines.add(
                new Line(
                        Tone.FAINT,
                        "creation HERITAGE lists the rest. Put commas between the choices:"));
        lines.add(
                new Line(
                        Tone.FAINT,
                        "  create-character Mira as female mage, strength 30, quickness 40, untrain life magic, train healing, hair 1, skin shade 0.8, shirt color red"));
        lines.add(new Line(Tone.FAINT, "  and also: specialize SKILL, template NAME, town NAME"));
        return lines;
    }

    public static List<Line> heritage(HeritageChoices heritage, List<Gender> genders) {
        var lines = new ArrayList<Line>();
        lines.add(new Line(Tone.HEADING, heritage.name() + ": " + summary(heritage)));
        if (!heritage.isFixed()) {
            lines.addAll(
                    Line.headed(
                            "Templates",
                            heritage.templates().stream()
                                    .map(template ->
                                            template.name()
                                                    + ": "
                                                    + String.join(
                                                            "; ",
                                                            build(
                                                                    template.attributes(),
                                                                    template.skills())))
                                    .toList(),
                            "none"));
            lines.addAll(
                    Line.headed(
                            "Skills, with the credits to train and to specialize",
                            heritage.skills().stream().map(CreationText::price).toList(),
                            "none"));
        }
        lines.addAll(Line.headed("Towns", heritage.towns(), "none"));
        for (var gender : genders) {
            heritage.looks(gender)
                    .ifPresent(looks ->
                            lines.addAll(
                                    Line.headed(
                                            Names.of(gender) + " looks",
                                            LookText.choices(looks),
                                            "none")));
        }
        return lines;
    }

    public static List<Line> plan(String name, CharacterPlan plan, Optional<LookChoices> choices) {
        var rows = new ArrayList<>(build(plan.attributes(), plan.skills()));
        if (!plan.attributes().isEmpty()) {
            plan.attributePointsLeft()
                    .ifPresent(left -> rows.add("attribute points left: " + left));
            plan.skillCreditsLeft().ifPresent(left -> rows.add("skill credits left: " + left));
        }
        choices.ifPresent(offered -> rows.addAll(LookText.chosen(plan.looks(), offered)));
        plan.town().ifPresent(town -> rows.add("town " + town));
        var lines = new ArrayList<>(Line.headed(name, rows, "nothing to choose"));
        plan.problems().forEach(problem -> lines.add(new Line(Tone.BAD, problem)));
        return lines;
    }

    private static String summary(HeritageChoices heritage) {
        return heritage.genders().stream().map(Names::key).collect(Collectors.joining(" or "))
                + (heritage.isFixed()
                        ? "; the server sets its attributes and skills"
                        : "; %d attribute points, %d skill credits"
                                .formatted(heritage.attributePoints(), heritage.skillCredits()));
    }

    private static List<String> build(
            Map<Attribute, Integer> attributes, Map<Skill, Training> skills) {
        var rows = new ArrayList<String>();
        if (!attributes.isEmpty()) {
            rows.add(
                    list(
                            attributes.entrySet().stream()
                                    .map(entry ->
                                            Names.key(entry.getKey()) + " " + entry.getValue())));
        }
        for (var training : List.of(Training.SPECIALIZED, Training.TRAINED)) {
            if (skills.containsValue(training)) {
                rows.add(
                        Names.key(training)
                                + " in "
                                + list(
                                        skills.keySet().stream()
                                                .filter(skill -> training.equals(skills.get(skill)))
                                                .map(Names::of)));
            }
        }
        return rows;
    }

    private static String price(HeritageChoices.SkillPrice price) {
        return "%-22s %2d  %2s"
                .formatted(
                        price.name(),
                        price.trained(),
                        price.specialized().isPresent() ? price.specialized().getAsInt() : "-");
    }

    private static String list(Stream<String> names) {
        return names.collect(Collectors.joining(", "));
    }
}
