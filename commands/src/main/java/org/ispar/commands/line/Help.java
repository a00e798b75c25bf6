package org.ispar.commands.line;

import java.util.ArrayList;
import java.util.List;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import tools.jackson.core.JsonGenerator;

/** What {@code help} says. */
final class Help {
    private static final int USAGE_WIDTH = 28;

    private Help() {}

    static Reply of(List<Topic> topics) {
        return new Reply(
                () -> text(topics),
                json -> {
                    json.writeStartArray();
                    topics.forEach(
                            topic -> topic.commands().forEach(command -> write(json, command)));
                    json.writeEndArray();
                });
    }

    static Reply of(Command command) {
        return new Reply(() -> lines(command), json -> write(json, command));
    }

    private static List<Line> text(List<Topic> topics) {
        var lines = new ArrayList<Line>();
        var title = "";
        for (var topic : topics) {
            // A plugin adds its commands one at a time.
            if (!topic.title().equals(title)) {
                title = topic.title();
                lines.add(new Line(Tone.HEADING, title));
            }
            topic.commands().forEach(command -> lines.addAll(lines(command)));
        }
        lines.add(
                new Line(
                        Tone.FAINT,
                        "Name a thing by guid, or by any part of its name: whole words come first, then the nearest. Quotes group words."));
        return lines;
    }

    private static List<Line> lines(Command command) {
        var usage = "  " + command.usage();
        if (usage.length() >= USAGE_WIDTH) {
            return List.of(
                    Line.plain(usage), Line.plain(" ".repeat(USAGE_WIDTH) + command.summary()));
        }
        return List.of(
                Line.plain(usage + " ".repeat(USAGE_WIDTH - usage.length()) + command.summary()));
    }

    private static void write(JsonGenerator json, Command command) {
        json.writeStartObject()
                .writeStringProperty("name", command.name())
                .writeStringProperty("usage", command.usage())
                .writeStringProperty("summary", command.summary())
                .writeEndObject();
    }
}
