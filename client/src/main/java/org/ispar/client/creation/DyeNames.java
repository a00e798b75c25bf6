package org.ispar.client.creation;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names of the plain palette templates, which the DAT files only number. */
final class DyeNames {
    /** From template 1 on. Those that follow are mostly metals and creatures' hides. */
    private static final List<String> FIRST =
            List.of(
                    "aqua blue",
                    "blue",
                    "blue purple",
                    "brown",
                    "dark blue",
                    "deep brown",
                    "deep green",
                    "green",
                    "grey",
                    "light blue",
                    "maroon",
                    "navy",
                    "purple",
                    "red",
                    "red purple",
                    "rose",
                    "yellow",
                    "yellow brown",
                    "copper",
                    "silver",
                    "gold",
                    "aqua");

    private static final Map<Integer, String> LATER =
            Map.of(39, "black", 46, "tan", 61, "white", 76, "orange");

    private DyeNames() {}

    static Optional<String> of(int template) {
        return template >= 1 && template <= FIRST.size()
                ? Optional.of(FIRST.get(template - 1))
                : Optional.ofNullable(LATER.get(template));
    }
}
