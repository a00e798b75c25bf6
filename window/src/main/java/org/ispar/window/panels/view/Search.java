package org.ispar.window.panels.view;

import static org.ispar.window.panels.view.Views.field;

import java.util.List;
import java.util.Locale;

/** A field that narrows a list to what has each of the typed words in its name. */
public final class Search {
    private final Draft draft = Draft.of(60);

    public View view() {
        return field(draft, "Search", draft::blur);
    }

    /** In lower case; none while nothing is typed. */
    public List<String> words() {
        return draft.text().isBlank()
                ? List.of()
                : List.of(draft.text().strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
    }

    public void clear() {
        draft.set("");
    }

    public static boolean matches(List<String> words, String name) {
        return words.isEmpty() || words.stream().allMatch(name.toLowerCase(Locale.ROOT)::contains);
    }
}
