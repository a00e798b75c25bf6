package org.ispar.commands.text;

import java.util.List;
import java.util.Locale;
import org.ispar.world.history.HistoryEntry;

/** An object's history, as lines that are safe for a terminal. */
public final class HistoryText {
    private HistoryText() {}

    /** One line for each entry: when, what, and by which message. */
    public static List<String> lines(List<HistoryEntry> entries) {
        return entries.stream().map(HistoryText::line).toList();
    }

    private static String line(HistoryEntry entry) {
        return String.format(
                Locale.ROOT,
                "%9.3f s  %-7s  %s%s%s",
                entry.time().toMillis() / 1000.0,
                entry.kind().name().toLowerCase(Locale.ROOT),
                SafeText.escape(entry.text()),
                entry.count() > 1 ? " (" + entry.count() + " times)" : "",
                entry.message().map(message -> "  [" + message + "]").orElse(""));
    }
}
