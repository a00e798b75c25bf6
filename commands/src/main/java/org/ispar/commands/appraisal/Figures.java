package org.ispar.commands.appraisal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Locale;

/** Numbers and times, as an appraisal writes them. */
final class Figures {
    private Figures() {}

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String signed(int number) {
        return String.format(Locale.ROOT, "%+,d", number);
    }

    static String partOf(long part, long whole) {
        return whole(part) + " of " + whole(whole);
    }

    /** With two decimals at most. */
    static String rounded(double number) {
        return String.format(Locale.ROOT, "%.2f", number).replaceFirst("\\.?0+$", "");
    }

    static String percent(double share) {
        return rounded(share * 100) + "%";
    }

    /** What a multiplier adds: 1.13 is "+13%". */
    static String bonus(double multiplier) {
        return (multiplier < 1 ? "" : "+") + percent(multiplier - 1);
    }

    /** As "2 d 5 min": units of which there are none are left out. */
    static String time(double seconds) {
        var time = Duration.ofSeconds(Math.max(0, Math.round(seconds)));
        var parts = new ArrayList<String>();
        parts.add(time.toDays() + " d");
        parts.add(time.toHoursPart() + " h");
        parts.add(time.toMinutesPart() + " min");
        parts.add(time.toSecondsPart() + " s");
        parts.removeIf(part -> part.startsWith("0"));
        return parts.isEmpty() ? "0 s" : String.join(" ", parts);
    }
}
