package org.ispar.commands.text;

import java.util.List;
import java.util.stream.Stream;

/** One line for a person. Its text is always safe to show. */
public record Line(Tone tone, String text) {
    public Line {
        text = SafeText.escape(text);
    }

    public static Line plain(String text) {
        return new Line(Tone.PLAIN, text);
    }

    /** A heading over indented rows, or over a remark if there are none. */
    public static List<Line> headed(String heading, List<String> rows, String ifNone) {
        var body =
                rows.isEmpty()
                        ? Stream.of(new Line(Tone.FAINT, "  " + ifNone))
                        : rows.stream().map(row -> plain("  " + row));
        return Stream.concat(Stream.of(new Line(Tone.HEADING, heading)), body).toList();
    }

    /** Text that may have several lines, as a server's notices do. */
    public static List<Line> split(Tone tone, String text) {
        return text.stripTrailing().lines().map(line -> new Line(tone, line)).toList();
    }
}
