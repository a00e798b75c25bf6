package org.ispar.commands.appraisal;

import java.util.ArrayList;
import java.util.List;

/**
 * Lays an appraisal out for a terminal: labels in one column, and a list on as few lines as fit.
 */
public final class AppraisalLines {
    private static final int LABEL_WIDTH = 13;
    private static final int WIDTH = 98;

    private AppraisalLines() {}

    public static List<String> of(List<Fact> facts) {
        var lines = new ArrayList<String>();
        var label = "";
        boolean isOpen = false;
        for (var fact : facts) {
            var text = fact.note().isEmpty() ? fact.text() : fact.text() + ": " + fact.note();
            boolean continues = fact.label().equals(label);
            boolean isShort = fact.note().isEmpty() && text.lines().count() == 1;
            if (fact.isProse()) {
                lines.add(text);
            } else if (continues && isOpen && isShort && fits(lines.getLast(), text)) {
                lines.add(lines.removeLast() + ", " + text);
            } else {
                addLabelled(lines, continues ? "" : fact.label(), text);
            }
            label = fact.label();
            isOpen = isShort;
        }
        return lines;
    }

    private static boolean fits(String line, String more) {
        return line.length() + ", ".length() + more.length() <= WIDTH;
    }

    private static void addLabelled(List<String> lines, String label, String text) {
        var start = label;
        for (var line : text.lines().toList()) {
            lines.add(start + " ".repeat(Math.max(1, LABEL_WIDTH - start.length())) + line);
            start = "";
        }
    }
}
