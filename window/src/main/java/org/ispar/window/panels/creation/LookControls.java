package org.ispar.window.panels.creation;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.client.LookPart;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;

/** The controls for the style, colour and shade of each part. Each gives all the looks, changed. */
record LookControls(LookChoices choices, ChosenLooks looks, Consumer<ChosenLooks> change) {
    private static final float LABEL_WIDTH = 120;
    private static final float ROW_HEIGHT = 22;

    /** For those of the parts that are offered. */
    View view(Predicate<LookPart> which) {
        var rows = new ArrayList<View>();
        for (var part : choices.parts().stream().filter(which).toList()) {
            var name = Formats.title(part);
            var styles = styleNumbers(part);
            var colors = colors(part, looks);
            if (styles.size() > 1) {
                rows.add(
                        stepper(
                                name,
                                styles,
                                looks.style(part),
                                number -> styleName(part, number),
                                number -> change.accept(styled(looks, part, number))));
            }
            if (colors.size() > 1) {
                rows.add(
                        stepper(
                                (part == LookPart.EYES ? "Eye" : name) + " colour",
                                colors.stream().map(LookChoices.Color::number).toList(),
                                looks.color(part),
                                number ->
                                        colors.stream()
                                                .filter(color -> color.number() == number)
                                                .findFirst()
                                                .flatMap(LookChoices.Color::name),
                                number -> change.accept(looks.withColor(part, number))));
            }
            if (choices.hasShades(part) && !colors.isEmpty()) {
                rows.add(
                        line(
                                name + " shade",
                                bar("", "", looks.shade(part).orElse(0.5), ThemeColour.PROGRESS)
                                        .sliding(shade ->
                                                change.accept(looks.withShade(part, shade)))
                                        .grow()));
            }
        }
        return rows.isEmpty() ? remark("There is nothing to choose here.") : column(rows).gap(4);
    }

    /** Gives those parts any of their styles, colours and shades. */
    void shuffle(Predicate<LookPart> which, RandomGenerator random) {
        var next = looks;
        for (var part : choices.parts().stream().filter(which).toList()) {
            var styles = styleNumbers(part);
            next =
                    styles.isEmpty()
                            ? next
                            : styled(next, part, styles.get(random.nextInt(styles.size())));
            var colors = colors(part, next);
            next =
                    colors.size() < 2
                            ? next
                            : next.withColor(
                                    part, colors.get(random.nextInt(colors.size())).number());
            next = choices.hasShades(part) ? next.withShade(part, random.nextDouble()) : next;
        }
        change.accept(next);
    }

    /** A garment keeps its colour if the new style comes in it, and a bare head has none. */
    private ChosenLooks styled(ChosenLooks before, LookPart part, int number) {
        var after = ChosenLooks.NONE;
        for (var each : LookPart.values()) {
            var style = each == part ? OptionalInt.of(number) : before.style(each);
            after = style.isPresent() ? after.withStyle(each, style.getAsInt()) : after;
            var offered = colors(each, after).stream().map(LookChoices.Color::number).toList();
            var color = before.color(each);
            if (color.isPresent() && offered.contains(color.getAsInt())) {
                after = after.withColor(each, color.getAsInt());
            } else if (each == part && each.isGarment() && !offered.isEmpty()) {
                after = after.withColor(each, offered.getFirst());
            }
            after =
                    before.shade(each).isPresent()
                            ? after.withShade(each, before.shade(each).getAsDouble())
                            : after;
        }
        return before.trait().map(after::withTrait).orElse(after);
    }

    private List<LookChoices.Color> colors(LookPart part, ChosenLooks of) {
        return choices.colors(part, of.style(part).orElse(0));
    }

    private List<Integer> styleNumbers(LookPart part) {
        return IntStream.rangeClosed(
                        part == LookPart.HEADGEAR ? ChosenLooks.NO_HEADGEAR : 1,
                        choices.styles(part).size())
                .boxed()
                .toList();
    }

    private Optional<String> styleName(LookPart part, int number) {
        return number == ChosenLooks.NO_HEADGEAR
                ? Optional.of("none")
                : choices.styles(part).get(number - 1).name();
    }

    private static View stepper(
            String label,
            List<Integer> numbers,
            OptionalInt chosen,
            IntFunction<Optional<String>> name,
            IntConsumer choose) {
        int at = numbers.indexOf(chosen.orElse(-1));
        var shown =
                at < 0
                        ? "Choose one"
                        : name.apply(numbers.get(at))
                                .map(SafeText::escape)
                                .map(Formats::sentence)
                                .orElse(at + 1 + " of " + numbers.size());
        return line(
                label,
                row(
                                button(
                                                "‹",
                                                () ->
                                                        choose.accept(
                                                                numbers.get(
                                                                        at <= 0
                                                                                ? numbers.size() - 1
                                                                                : at - 1)))
                                        .small()
                                        .wide(30),
                                text(shown).flowing(View.Flow.CENTRE).grow(),
                                button(
                                                "›",
                                                () ->
                                                        choose.accept(
                                                                numbers.get(
                                                                        (at + 1) % numbers.size())))
                                        .small()
                                        .wide(30))
                        .grow());
    }

    private static View line(String label, View control) {
        return row(
                new View.Sized(text(label).in(ThemeColour.FAINT), LABEL_WIDTH, ROW_HEIGHT),
                control);
    }
}
