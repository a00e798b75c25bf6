package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Things.Fit;

/** Picks one of a list by what a user typed for it: its name, or a part that no other has. */
final class Terms {
    private Terms() {}

    /** {@code kind} names what the list holds, for the errors. */
    static <T> T pick(
            String kind, List<? extends T> choices, Function<T, String> nameOf, String typed) {
        var wanted = plain(typed);
        var best =
                choices.stream()
                        .map(choice -> Fit.of(plain(nameOf.apply(choice)), wanted))
                        .sorted()
                        .findFirst()
                        .orElse(Fit.NONE);
        if (best == Fit.NONE) {
            throw new CommandException(
                    "There is no %s called '%s'.%s"
                            .formatted(
                                    kind,
                                    typed,
                                    choices.isEmpty()
                                            ? ""
                                            : " There is: " + list(choices, nameOf) + "."));
        }
        var fitting =
                choices.stream()
                        .filter(choice -> Fit.of(plain(nameOf.apply(choice)), wanted) == best)
                        .toList();
        if (fitting.size() > 1) {
            throw new CommandException(
                    "'%s' could be: %s.".formatted(typed, list(fitting, nameOf)));
        }
        return fitting.getFirst();
    }

    /** As a user types a constant: {@code WAR_MAGIC} is {@code war-magic}. */
    static String typed(Object constant) {
        return constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static <T> String list(List<? extends T> choices, Function<T, String> nameOf) {
        return choices.stream().map(nameOf).collect(Collectors.joining(", "));
    }

    private static String plain(String name) {
        return name.replace('-', ' ').replace('_', ' ');
    }
}
