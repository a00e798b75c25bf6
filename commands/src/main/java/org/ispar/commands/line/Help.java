package org.ispar.commands.line;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import tools.jackson.core.JsonGenerator;

/** What {@code help} says. A script always gets every command that it asked about. */
final class Help {
    private static final int USAGE_WIDTH = 28;

    /** What fits beside a topic's title. */
    private static final int NAMES_WIDTH = 54;

    private Help() {}

    static Reply about(CommandTable table, Words words) {
        var topics = merged(table.topics());
        if (words.isEmpty()) {
            return new Reply(() -> overview(topics), json -> write(json, table.all()));
        }
        var name = words.name().replaceFirst("^[/@](?=.)", "");
        if (name.equalsIgnoreCase("all")) {
            return listing(topics);
        }
        var commands = table.startingWith(name);
        if (commands.size() == 1) {
            return new Reply(
                    () -> lines(commands.getFirst()), json -> write(json, commands.getFirst()));
        }
        if (!commands.isEmpty()) {
            return listing(List.of(new Topic(name, commands)));
        }
        var named =
                topics.stream()
                        .filter(topic -> Things.Fit.of(topic.title(), name) != Things.Fit.NONE)
                        .toList();
        if (named.isEmpty()) {
            throw table.unknown(name);
        }
        return listing(named);
    }

    /** A plugin adds its commands one at a time. */
    private static List<Topic> merged(List<Topic> topics) {
        var byTitle = new LinkedHashMap<String, List<Command>>();
        topics.forEach(topic ->
                byTitle.computeIfAbsent(topic.title(), _ -> new ArrayList<>())
                        .addAll(topic.commands()));
        return byTitle.entrySet().stream()
                .map(topic -> new Topic(topic.getKey(), topic.getValue()))
                .toList();
    }

    private static List<Line> overview(List<Topic> topics) {
        var lines = new ArrayList<Line>();
        for (var topic : topics) {
            var names =
                    topic.commands().stream()
                            .map(command -> command.name().split(" ", 2)[0])
                            .distinct()
                            .collect(Collectors.joining(" "));
            var shown =
                    names.length() <= NAMES_WIDTH
                            ? names
                            : names.substring(0, names.lastIndexOf(' ', NAMES_WIDTH - 4) + 1)
                                    + "...";
            lines.add(Line.plain("%-23s %s".formatted(topic.title(), shown)));
        }
        lines.add(
                new Line(
                        Tone.FAINT,
                        "Type help and a topic or a command. Name a thing by a part of its name."));
        return lines;
    }

    private static Reply listing(List<Topic> topics) {
        return new Reply(
                () ->
                        topics.stream()
                                .flatMap(topic ->
                                        Stream.concat(
                                                Stream.of(new Line(Tone.HEADING, topic.title())),
                                                topic.commands().stream()
                                                        .flatMap(command ->
                                                                lines(command).stream())))
                                .toList(),
                json ->
                        write(
                                json,
                                topics.stream()
                                        .flatMap(topic -> topic.commands().stream())
                                        .toList()));
    }

    private static List<Line> lines(Command command) {
        var usage = "  " + command.usage();
        var summary =
                command.summary()
                        + (command.shortForms().isEmpty()
                                ? ""
                                : " Also: " + String.join(", ", command.shortForms()) + ".");
        if (usage.length() >= USAGE_WIDTH) {
            return List.of(Line.plain(usage), Line.plain(" ".repeat(USAGE_WIDTH) + summary));
        }
        return List.of(Line.plain(usage + " ".repeat(USAGE_WIDTH - usage.length()) + summary));
    }

    private static void write(JsonGenerator json, List<Command> commands) {
        json.writeStartArray();
        commands.forEach(command -> write(json, command));
        json.writeEndArray();
    }

    private static void write(JsonGenerator json, Command command) {
        json.writeStartObject()
                .writeStringProperty("name", command.name())
                .writeStringProperty("usage", command.usage())
                .writeStringProperty("summary", command.summary())
                .writeArrayPropertyStart("shortForms");
        command.shortForms().forEach(json::writeString);
        json.writeEndArray().writeEndObject();
    }
}
