package org.ispar.client.creation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.client.LookPart;

/** Holds chosen looks to what is offered, for a new character and for the barber. */
public final class LookRules {
    static final double MID_SHADE = 0.5;

    private static final int BLUE = 2;
    private static final int BROWN = 4;

    private LookRules() {}

    /** A sentence for each choice that isn't offered. */
    public static List<String> problems(LookChoices choices, ChosenLooks looks) {
        var problems = new ArrayList<String>();
        for (var part : LookPart.values()) {
            styleProblem(choices, looks, part)
                    .or(() -> colorProblem(choices, looks, part))
                    .ifPresent(problems::add);
            shadeProblem(choices, looks, part).ifPresent(problems::add);
        }
        if (looks.trait().isPresent() && choices.trait().isEmpty()) {
            problems.add("This heritage has no trait to turn on or off.");
        }
        return problems;
    }

    /** Fills in what a new character leaves open. */
    static ChosenLooks withTheUsual(LookChoices choices, ChosenLooks chosen) {
        var looks = ChosenLooks.NONE;
        for (var part : choices.parts()) {
            int style = chosen.style(part).orElse(usualStyle(part));
            looks = part == LookPart.SKIN ? looks : looks.withStyle(part, style);
            var colors = numbers(choices.colors(part, style));
            if (part == LookPart.HAIR
                    || part == LookPart.EYES
                    || colors.contains(usualColor(part))) {
                looks = looks.withColor(part, usualColor(part));
            } else if (!colors.isEmpty()) {
                looks = looks.withColor(part, colors.getFirst());
            }
            looks = choices.hasShades(part) ? looks.withShade(part, MID_SHADE) : looks;
        }
        return looks.with(chosen);
    }

    static int usualStyle(LookPart part) {
        return part == LookPart.HEADGEAR ? ChosenLooks.NO_HEADGEAR : 1;
    }

    static int usualColor(LookPart part) {
        return switch (part) {
            case HEADGEAR -> 0;
            case SHIRT -> BLUE;
            case TROUSERS, FOOTWEAR -> BROWN;
            default -> 1;
        };
    }

    private static Optional<String> styleProblem(
            LookChoices choices, ChosenLooks looks, LookPart part) {
        int count = choices.styles(part).size();
        int least = usualStyle(part);
        return looks.style(part).stream()
                .filter(style -> style < least || style > count)
                .mapToObj(style ->
                        count == 0
                                ? noChoice(part, "style")
                                : "The %s styles are 1 to %d, so there is no %d."
                                        .formatted(CharacterPlanner.plain(part), count, style))
                .findFirst();
    }

    private static Optional<String> colorProblem(
            LookChoices choices, ChosenLooks looks, LookPart part) {
        var colors = choices.colors(part, looks.style(part).orElse(usualStyle(part)));
        return looks.color(part).stream()
                .filter(color -> !numbers(colors).contains(color))
                .mapToObj(_ ->
                        colors.isEmpty()
                                ? noChoice(part, "colour")
                                : "That %s colour is not offered. There is: %s."
                                        .formatted(
                                                CharacterPlanner.plain(part),
                                                colors.stream()
                                                        .map(color ->
                                                                color.number()
                                                                        + color.name()
                                                                                .map(name ->
                                                                                        " (" + name
                                                                                                + ")")
                                                                                .orElse(""))
                                                        .collect(Collectors.joining(", "))))
                .findFirst();
    }

    private static Optional<String> shadeProblem(
            LookChoices choices, ChosenLooks looks, LookPart part) {
        return looks.shade(part).stream()
                .filter(shade -> !(choices.hasShades(part) && shade >= 0 && shade <= 1))
                .mapToObj(shade ->
                        choices.hasShades(part)
                                ? "A shade is from 0 to 1, so the %s shade can't be %s."
                                        .formatted(CharacterPlanner.plain(part), shade)
                                : noChoice(part, "shade"))
                .findFirst();
    }

    private static String noChoice(LookPart part, String aspect) {
        return "There is no %s %s to choose.".formatted(CharacterPlanner.plain(part), aspect);
    }

    private static List<Integer> numbers(List<LookChoices.Color> colors) {
        return colors.stream().map(LookChoices.Color::number).toList();
    }
}
