package org.ispar.macro.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ispar.macro.MacroFileException;

/** VTank's files have one value a line. Each method takes the next, and names it in a mistake. */
public final class ValueLines {
    private static final int SHOWN_OF_A_LINE = 40;

    /** VTank's stated lengths count a line's end as CR and LF, whatever it has become since. */
    private static final int LINE_END_LENGTH = 2;

    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");

    private final MacroText file;
    private final List<String> lines;

    /** That of the line last taken, from 1. */
    private int number;

    public ValueLines(MacroText file) {
        this.file = file;
        this.lines = file.text().lines().toList();
    }

    public boolean isNextWhole() {
        return hasNext() && lines.get(number).strip().matches("\\d+");
    }

    /** The line as it is: spaces count in a name or a pattern. */
    public String text(String what) throws MacroFileException {
        if (!hasNext()) {
            throw file.mistake(number + 1, "the file ends where " + what + " should be");
        }
        return lines.get(number++);
    }

    public int whole(String what) throws MacroFileException {
        return asWhole(text(what), what);
    }

    public double decimal(String what) throws MacroFileException {
        return asDecimal(text(what), what);
    }

    public int count(String what, int most) throws MacroFileException {
        return asCount(text(what), what, most);
    }

    /** Guids are signed in VTank's files, and unsigned in some that other tools write. */
    public int asWhole(String value, String what) throws MacroFileException {
        try {
            var digits = value.strip();
            return digits.startsWith("-")
                    ? Integer.parseInt(digits)
                    : Integer.parseUnsignedInt(digits);
        } catch (NumberFormatException _) {
            throw wrong(value, what, "a whole number");
        }
    }

    public int asCount(String value, String what, int most) throws MacroFileException {
        int count = asWhole(value, what);
        if (count < 0 || count > most) {
            throw wrong(value, what, "from 0 to " + most);
        }
        return count;
    }

    /** A comma is a decimal point, as a German Windows writes it. */
    public double asDecimal(String value, String what) throws MacroFileException {
        var digits = value.strip();
        double parsed =
                DECIMAL.matcher(digits).matches()
                        ? Double.parseDouble(digits.replace(',', '.'))
                        : Double.NaN;
        if (!Double.isFinite(parsed)) {
            throw wrong(value, what, "a number");
        }
        return parsed;
    }

    /** Passes over the lines that a stated length covers. */
    public void skip(int length) {
        for (long left = length; left > 0 && hasNext(); number++) {
            left -= lines.get(number).length() + LINE_END_LENGTH;
        }
    }

    /** The next line that is not blank; empty at the end. */
    public Optional<String> nextFilled() {
        while (hasNext()) {
            var line = lines.get(number++);
            if (!line.isBlank()) {
                return Optional.of(line.strip());
            }
        }
        return Optional.empty();
    }

    public MacroFileException wrong(String value, String what, String expected) {
        var shown =
                value.length() > SHOWN_OF_A_LINE
                        ? value.substring(0, SHOWN_OF_A_LINE) + "..."
                        : value;
        return mistake(what + " should be " + expected + ", not '" + shown + "'");
    }

    public MacroFileException mistake(String cause) {
        return file.mistake(Math.max(1, number), cause);
    }

    /** Words a remark on the line last taken. */
    public String remark(String text) {
        return file.name() + ":" + number + ": " + text;
    }

    private boolean hasNext() {
        return number < lines.size();
    }
}
