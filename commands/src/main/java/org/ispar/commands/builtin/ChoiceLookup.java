package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Things.Fit;
import org.ispar.core.identity.PlayerNames;

/** Picks one of a list by what a user typed for it: its name, or a part that no other has. */
final class ChoiceLookup {
    private ChoiceLookup() {}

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
            throw noSuch(kind, choices, nameOf, typed);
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

    /** The same for a list of players, where only the whole name will do. */
    static <T> T pickPlayer(
            String kind, List<T> choices, Function<T, String> nameOf, String typed) {
        return choices.stream()
                .filter(choice -> PlayerNames.areSame(nameOf.apply(choice), typed))
                .findFirst()
                .orElseThrow(() -> noSuch(kind, choices, nameOf, typed));
    }

    /** As a user types a constant: {@code WAR_MAGIC} is {@code war-magic}. */
    static String typed(Object constant) {
        return constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static <T> CommandException noSuch(
            String kind, List<? extends T> choices, Function<T, String> nameOf, String typed) {
        var others = choices.isEmpty() ? "" : " There is: " + list(choices, nameOf) + ".";
        return new CommandException("There is no %s called '%s'.%s".formatted(kind, typed, others));
    }

    private static <T> String list(List<? extends T> choices, Function<T, String> nameOf) {
        return choices.stream().map(nameOf).collect(Collectors.joining(", "));
    }

    private static String plain(String name) {
        return name.replace('-', ' ').replace('_', ' ');
    }
}
