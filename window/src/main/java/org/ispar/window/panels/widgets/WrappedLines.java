package org.ispar.window.panels.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.window.panels.view.Paragraph;

/**
 * Paragraphs broken into rows of a width, and the way between places on the screen and places in
 * their text. No GL.
 */
final class WrappedLines {
    /** How far a character moves the pen. The fonts have no kerning, so these add up. */
    @FunctionalInterface
    interface Advances {
        float of(char character);
    }

    /** The part of a paragraph that is on one row. */
    record Row(Paragraph paragraph, int start, int end) {
        String text() {
            return paragraph.text().substring(start, end);
        }
    }

    /** A place between two characters of the paragraph with a number. */
    record Caret(long number, int index) implements Comparable<Caret> {
        @Override
        public int compareTo(Caret other) {
            return number == other.number
                    ? Integer.compare(index, other.index)
                    : Long.compare(number, other.number);
        }

        /** The nearest place in a row. */
        int within(Row row) {
            long own = row.paragraph().number();
            if (number == own) {
                return Math.clamp(index, row.start(), row.end());
            }
            return number < own ? row.start() : row.end();
        }
    }

    private final Advances advances;
    private final List<Row> rows = new ArrayList<>();
    private float width;

    WrappedLines(Advances advances) {
        this.advances = advances;
    }

    List<Row> rows() {
        return rows;
    }

    /**
     * Wraps only what is new, where the lines go on from the last ones. Gives how many rows went
     * from the top.
     */
    int set(List<Paragraph> lines, float room) {
        int before = rows.size();
        rows.removeIf(
                row -> lines.isEmpty() || row.paragraph().number() < lines.getFirst().number());
        int gone = before - rows.size();
        int next = 0;
        for (var row : rows) {
            if (row.start() == 0
                    && (room != width
                            || next == lines.size()
                            || !row.paragraph().equals(lines.get(next++)))) {
                next = -1;
                break;
            }
        }
        if (next < 0) {
            rows.clear();
        }
        width = room;
        lines.subList(Math.max(0, next), lines.size()).forEach(this::wrap);
        return gone;
    }

    /** From the row's left end to a place in it. */
    float x(Row row, int index) {
        float x = 0;
        for (int i = row.start(); i < index; i++) {
            x += advances.of(row.paragraph().text().charAt(i));
        }
        return x;
    }

    /** The nearest place to a point, which may be above or below all rows. There must be a row. */
    Caret caretAt(int rowIndex, float x) {
        var row = rows.get(Math.clamp(rowIndex, 0, rows.size() - 1));
        int index = rowIndex < rows.size() ? row.start() : row.end();
        for (float left = x; rowIndex >= 0 && index < row.end(); index++) {
            float advance = advances.of(row.paragraph().text().charAt(index));
            if (left < advance / 2) {
                break;
            }
            left -= advance;
        }
        return new Caret(row.paragraph().number(), index);
    }

    /** Where in a row its paragraph's name begins. */
    static int nameStart(Row row) {
        return Math.clamp(row.paragraph().nameStart(), row.start(), row.end());
    }

    static int nameEnd(Row row) {
        return Math.clamp(
                (long) row.paragraph().nameStart() + row.paragraph().name().length(),
                row.start(),
                row.end());
    }

    Optional<String> nameAt(int rowIndex, float x) {
        return Optional.of(rowIndex)
                .filter(index -> index >= 0 && index < rows.size())
                .map(rows::get)
                .filter(row -> x >= x(row, nameStart(row)) && x < x(row, nameEnd(row)))
                .map(row -> row.paragraph().name());
    }

    /**
     * The text between two places, in order, with a line for each paragraph. A line that is taken
     * from its start may have its time.
     */
    String between(Caret from, Caret to, boolean withTimes) {
        var text = new StringBuilder();
        for (var row : rows) {
            long number = row.paragraph().number();
            if (number < from.number() || number > to.number()) {
                continue;
            }
            if (row.start() == 0) {
                text.append(text.isEmpty() ? "" : "\n");
                if (withTimes && from.within(row) == 0 && to.within(row) > 0) {
                    text.append(row.paragraph().time()).append(' ');
                }
            }
            text.append(row.paragraph().text(), from.within(row), to.within(row));
        }
        return text.toString();
    }

    /** Breaks after a space or, in a word that is wider than a row, anywhere. */
    private void wrap(Paragraph paragraph) {
        var text = paragraph.text();
        int start = 0;
        do {
            int end = start;
            int afterSpace = start;
            for (float x = 0; end < text.length(); end++) {
                x += advances.of(text.charAt(end));
                if (text.charAt(end) == ' ') {
                    afterSpace = end + 1;
                } else if (x > width && end > start) {
                    end = afterSpace > start ? afterSpace : end;
                    break;
                }
            }
            rows.add(new Row(paragraph, start, end));
            start = end;
        } while (start < text.length());
    }
}
