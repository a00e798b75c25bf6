package org.ispar.window.panels.view;

import java.time.Duration;
import java.util.Locale;

/** Numbers, times and names, as panels write them. */
public final class Formats {
    private Formats() {}

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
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
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String percent(double fraction) {
        return Math.round(fraction * 100) + "%";
    }

    /** A count in at most four characters, rounded down, to fit on an icon. */
    public static String brief(long count) {
        if (count < 10_000) {
            return Long.toString(count);
        }
        return count < 1_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
    }

    /** As {@code 4:05} or {@code 1:04:05}. */
    public static String clock(Duration time) {
        return time.toHours() > 0
                ? String.format(
                        Locale.ROOT,
                        "%d:%02d:%02d",
                        time.toHours(),
                        time.toMinutesPart(),
                        time.toSecondsPart())
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }
}
