package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.client.LookPart;

/** Looks and the choices of looks, in the words that commands take. */
public final class LookText {

    private LookText() {}

    /** A row for each part. */
    public static List<String> chosen(ChosenLooks looks, LookChoices choices) {
        var rows = new ArrayList<String>();
        for (var part : choices.parts()) {
            var name = Names.key(part);
            int style = looks.style(part).orElse(1);
            if (part == LookPart.HEADGEAR && style == ChosenLooks.NO_HEADGEAR) {
                rows.add("headgear none");
                continue;
            }
            var row = new ArrayList<String>();
            looks.style(part)
                    .ifPresent(number ->
                            row.add(
                                    name
                                            + " "
                                            + choices.styles(part).stream()
                                                    .filter(each -> each.number() == number)
                                                    .findFirst()
                                                    .flatMap(LookChoices.Style::name)
                                                    .orElse(String.valueOf(number))));
            looks.color(part).stream()
                    .filter(_ -> part != LookPart.SKIN)
                    .forEach(number ->
                            row.add(
                                    name
                                            + " color "
                                            + choices.colors(part, style).stream()
                                                    .filter(each -> each.number() == number)
                                                    .findFirst()
                                                    .map(LookText::label)
                                                    .orElse(String.valueOf(number))));
            looks.shade(part)
                    .ifPresent(shade ->
                            row.add(String.format(Locale.ROOT, "%s shade %.2f", name, shade)));
            if (!row.isEmpty()) {
                rows.add(String.join(", ", row));
            }
        }
        choices.trait()
                .ifPresent(trait ->
                        looks.trait()
                                .ifPresent(shown -> rows.add(trait + (shown ? " on" : " off"))));
        return rows;
    }

    /** Rows for each part's styles, colours and shades. */
    public static List<String> choices(LookChoices choices) {
        var rows = new ArrayList<String>();
        for (var part : choices.parts()) {
            var name = Names.key(part);
            var styles = choices.styles(part);
            if (part.isGarment()) {
                styles.forEach(style ->
                        rows.add(
                                "%s %d: %s, in %s"
                                        .formatted(
                                                name,
                                                style.number(),
                                                style.name().orElse(""),
                                                colors(choices.colors(part, style.number())))));
            } else if (part == LookPart.SKIN) {
                var skin = choices.colors(part, 1).getFirst();
                rows.add("skin shade: 0" + sample(skin, 0) + " to 1" + sample(skin, 1));
            } else {
                if (!styles.isEmpty()) {
                    rows.add(name + (styles.size() == 1 ? ": 1" : ": 1 to " + styles.size()));
                }
                if (!choices.colors(part, 1).isEmpty()) {
                    rows.add(name + " color: " + colors(choices.colors(part, 1)));
                }
            }
        }
        rows.add(
                choices.parts().stream().anyMatch(LookPart::isGarment)
                        ? "hair shade, and each garment's: 0 to 1"
                        : "hair shade: 0 to 1");
        return rows;
    }

    private static String colors(List<LookChoices.Color> colors) {
        return colors.isEmpty()
                ? "its own colour"
                : colors.stream().map(LookText::label).collect(Collectors.joining(", "));
    }

    private static String label(LookChoices.Color color) {
        return color.number() + color.name().map(name -> " (" + name + ")").orElse("");
    }

    private static String sample(LookChoices.Color color, double shade) {
        return color.rgb(shade).stream().mapToObj(" (#%06x)"::formatted).findFirst().orElse("");
    }
}
