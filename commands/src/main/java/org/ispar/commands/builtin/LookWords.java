package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.client.LookPart;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Words;

/**
 * Reads a choice of looks, such as {@code hair 3}, {@code shirt color red} or {@code skin shade
 * 0.8}.
 */
final class LookWords {
    private static final String EXAMPLES = "as in: hair 3, hair color 2, skin shade 0.8";

    private LookWords() {}

    /** The choices between commas. Colours come last, since their names depend on the style. */
    static List<Words> choices(Words words) {
        return Stream.of(words.text().split(","))
                .map(choice -> new Words(choice, "PART [color|shade] VALUE, " + EXAMPLES))
                .filter(choice -> !choice.isEmpty())
                .sorted(
                        Comparator.comparing(choice ->
                                choice.list().stream()
                                        .anyMatch(word -> word.matches("(?i)colou?r"))))
                .toList();
    }

    static Optional<LookPart> part(String word) {
        var plural = word.equals("eye") ? "eyes" : word;
        return Stream.of(LookPart.values())
                .filter(part -> ChoiceLookup.typed(part).equals(plural))
                .findFirst();
    }

    /**
     * Whether a number is offered is left to the check of the whole, which also says why there are
     * no choices.
     */
    static ChosenLooks read(Optional<LookChoices> choices, ChosenLooks looks, Words choice) {
        var word = choice.first().before().name().toLowerCase(Locale.ROOT);
        var value = choice.first().after();
        if (choices.flatMap(LookChoices::trait).filter(word::equals).isPresent()) {
            return looks.withTrait(
                    ChoiceLookup.pick("setting", List.of("on", "off"), name -> name, value.name())
                            .equals("on"));
        }
        var part =
                part(word)
                        .orElseThrow(() ->
                                new CommandException(
                                        "'%s' is no part of the looks. Name one, %s."
                                                .formatted(word, EXAMPLES)));
        var rest = value.first().after();
        return switch (value.first().before().name().toLowerCase(Locale.ROOT)) {
            case "color", "colour" ->
                    looks.withColor(part, color(choices, part, looks.style(part).orElse(1), rest));
            case "shade" -> looks.withShade(part, rest.number("A shade", 1));
            case "style" -> looks.withStyle(part, style(choices, part, rest));
            default ->
                    part == LookPart.SKIN
                            ? looks.withShade(part, value.number("A shade", 1))
                            : looks.withStyle(part, style(choices, part, value));
        };
    }

    private static int style(Optional<LookChoices> choices, LookPart part, Words value) {
        if (part == LookPart.HEADGEAR && value.name().equalsIgnoreCase("none")) {
            return ChosenLooks.NO_HEADGEAR;
        }
        var named = new LinkedHashMap<String, Integer>();
        choices.ifPresent(offered ->
                offered.styles(part)
                        .forEach(style ->
                                style.name()
                                        .ifPresent(
                                                name -> named.putIfAbsent(name, style.number()))));
        return number(choices, ChoiceLookup.typed(part) + " style", named, value);
    }

    private static int color(Optional<LookChoices> choices, LookPart part, int style, Words value) {
        var named = new LinkedHashMap<String, Integer>();
        choices.stream()
                .flatMap(offered -> offered.colors(part, style).stream())
                .forEach(color ->
                        color.name().ifPresent(name -> named.putIfAbsent(name, color.number())));
        return number(choices, ChoiceLookup.typed(part) + " colour", named, value);
    }

    private static int number(
            Optional<LookChoices> choices, String kind, Map<String, Integer> named, Words value) {
        if (choices.isEmpty()) {
            return 1;
        }
        if (value.isWholeNumber() || named.isEmpty()) {
            return value.wholeNumber("The " + kind, 0, 9999);
        }
        return ChoiceLookup.pick(
                        kind, List.copyOf(named.entrySet()), Map.Entry::getKey, value.name())
                .getValue();
    }
}
