package org.ispar.window.panels.view;

import java.time.Duration;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;

/** Numbers, times and names, as panels write them. */
public final class Formats {
    private static final Pattern NAME_FIRST = Pattern.compile("\\S*([:/\\\\]|\\.\\w)");

    private Formats() {}

    public static String number(long value) {
        // Many times quicker than String.format, and panels write hundreds at once.
        var digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String outOf(long part, long whole) {
        return number(part) + " / " + number(whole);
    }

    /** {@code WAR_MAGE} is "War mage". */
    public static String title(Enum<?> constant) {
        return sentence(constant.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    /** With a capital, which the console's reasons lack. */
    public static String sentence(String text) {
        // A file's name or an address, as in "dats: no such folder", keeps its case.
        return text.isEmpty() || NAME_FIRST.matcher(text).lookingAt()
                ? text
                : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String percent(double fraction) {
        return Math.round(fraction * 100) + "%";
    }

    /** A count in at most four characters, rounded down, to fit on an icon. */
    public static String brief(long count) {
        if (count < 10_000) {
            return Long.toString(count);
        }
        if (count < 1_000_000) {
            return count / 1000 + "k";
        }
        return count < 1_000_000_000 ? count / 1_000_000 + "M" : count / 1_000_000_000 + "B";
    }

    /** As {@code 4:05} or {@code 1:04:05}. */
    public static String clock(Duration time) {
        return (time.toHours() > 0
                        ? time.toHours() + ":" + twoDigits(time.toMinutesPart())
                        : Long.toString(time.toMinutes()))
                + ":"
                + twoDigits(time.toSecondsPart());
    }

    /** A whole number as players type it, with or without commas; empty for anything else. */
    public static OptionalInt parseCount(String typed) {
        var digits = typed.strip().replace(",", "");
        return digits.matches("[0-9]{1,9}")
                ? OptionalInt.of(Integer.parseInt(digits))
                : OptionalInt.empty();
    }

    /** As {@code 42.1N, 33.6E}. */
    public static String place(Position position) {
        return position.cell().isOutdoors() ? MapCoordinates.of(position).toString() : "indoors";
    }

    private static String twoDigits(int value) {
        return value < 10 ? "0" + value : Integer.toString(value);
    }
}
