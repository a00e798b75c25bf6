package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import org.ispar.commands.appraisal.Fact;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;

/** Lays an appraisal out for a panel: a fact to a row, with a list's label on its first. */
public final class FactRows {
    static final float LABEL_WIDTH = 90;

    /** About how many characters fit beside a label. */
    private static final int LINE_LENGTH = 34;

    /** The same in a tooltip. */
    private static final int TIP_LINE_LENGTH = 24;

    private FactRows() {}

    static View whole(List<Fact> facts) {
        return rows(facts, true);
    }

    /** Without the notes, such as spells' descriptions. */
    public static View brief(List<Fact> facts) {
        return rows(facts, false);
    }

    /** About how many lines the whole takes once it is wrapped. */
    static int lines(List<Fact> facts) {
        return facts.stream()
                .mapToInt(fact ->
                        Math.max(1, lines(fact.text(), LINE_LENGTH))
                                + lines(fact.note(), LINE_LENGTH))
                .sum();
    }

    /** The first facts, as many as a tooltip shows in so many lines. */
    static List<Fact> fitting(List<Fact> facts, int lines) {
        int left = lines;
        for (int count = 0; count < facts.size(); count++) {
            left -= Math.max(1, lines(facts.get(count).text(), TIP_LINE_LENGTH));
            if (left < 0) {
                return facts.subList(0, count);
            }
        }
        return facts;
    }

    static View label(String label) {
        return column(text(label).in(ThemeColour.FAINT).wrapped()).wide(LABEL_WIDTH);
    }

    static View value(Fact fact) {
        return text(safe(fact.text())).in(ThemeColour.of(fact.tone())).wrapped();
    }

    static View note(Fact fact) {
        return faint(safe(fact.note())).wrapped();
    }

    private static int lines(String text, int length) {
        return text.lines().mapToInt(line -> 1 + line.length() / length).sum();
    }

    private static View rows(List<Fact> facts, boolean withNotes) {
        var rows = new ArrayList<View>();
        var label = "";
        for (var fact : facts) {
            var value = value(fact);
            if (fact.isProse()) {
                rows.add(column(space(2), value).gap(2));
            } else {
                rows.add(beside(fact.label().equals(label) ? "" : fact.label(), value));
            }
            if (withNotes && !fact.note().isEmpty()) {
                rows.add(beside("", note(fact)));
            }
            label = fact.label();
        }
        return column(rows).gap(1);
    }

    /** As columns, so that the label is level with the first line of a value that wraps. */
    private static View beside(String label, View value) {
        return row(label(label), column(value).grow());
    }

    /** An empty line still takes its height. */
    private static String safe(String text) {
        return text.isBlank()
                ? " "
                : String.join("\n", text.lines().map(SafeText::escape).toList());
    }
}
