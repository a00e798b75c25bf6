package org.ispar.cli.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.DecodeProblems.Problem;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.commands.text.InventoryText;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.commands.text.Plural;
import org.ispar.commands.text.SafeText;
import org.ispar.core.space.MapCoordinates;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Sender;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/**
 * One session for a person: who played, what they had, who was near, and what was said on the wire.
 */
final class SessionSummary {
    private static final double RADAR_METRES = 75;
    private static final int MOST_NEIGHBOURS = 12;
    private static final int MOST_ODDITIES = 5;
    private static final int LINE_WIDTH = 92;
    private static final String BOLD = "\u001B[1m";
    private static final String PLAIN = "\u001B[0m";

    private final List<String> text = new ArrayList<>();
    private final boolean coloured;

    private SessionSummary(boolean coloured) {
        this.coloured = coloured;
    }

    static List<String> lines(SessionReplay session, boolean coloured) {
        var summary = new SessionSummary(coloured);
        summary.describe(session);
        return summary.text;
    }

    static String bold(String text, boolean coloured) {
        return coloured ? BOLD + text + PLAIN : text;
    }

    private void describe(SessionReplay session) {
        var track = session.track();
        text.add(
                bold("Session " + track.client() + " with " + track.server())
                        + ", from "
                        + Seconds.rounded(track.startNanos())
                        + " to "
                        + Seconds.rounded(track.lastNanos()));
        describe(session.lastWorld());
        counts("From the server", session, Direction.FROM_SERVER);
        counts("From the client", session, Direction.FROM_CLIENT);
        section("Not understood", decodeProblems(session));
    }

    private void describe(WorldSnapshot world) {
        var player = world.player();
        if (player.guid().isNone()) {
            text.add(
                    "  No character enters the world in this session"
                            + (world.objects().isEmpty()
                                    ? "."
                                    : ", but it shows "
                                            + Plural.of(world.objects().size(), "object")
                                            + "."));
            return;
        }
        text.add(
                "  "
                        + (player.name().isEmpty()
                                ? "The character"
                                : bold(SafeText.escape(player.name())))
                        + "  "
                        + player.guid()
                        + (player.level() > 0 ? ", level " + player.level() : "")
                        + world.position(player.guid())
                                .map(at ->
                                        ", at " + MapCoordinates.of(at) + " in cell " + at.cell())
                                .orElse("")
                        + "; "
                        + Plural.of(world.objects().size(), "object")
                        + " known");
        section("Wearing and wielding", InventoryText.equipment(world));
        section("Carrying", InventoryText.tree(world));
        section("Near", neighbours(world));
    }

    private static List<String> neighbours(WorldSnapshot world) {
        var near = world.within(RADAR_METRES, Filters.creature());
        var lines = new ArrayList<String>();
        near.stream()
                .limit(MOST_NEIGHBOURS)
                .forEach(creature ->
                        lines.add(
                                String.format(
                                        Locale.ROOT,
                                        "%3.0f m  %s%s",
                                        world.distanceTo(creature.guid()).orElse(0),
                                        ObjectLabel.withGuid(creature),
                                        creature.guid().isPlayer() ? "  (player)" : "")));
        if (near.size() > MOST_NEIGHBOURS) {
            lines.add("and " + (near.size() - MOST_NEIGHBOURS) + " more");
        }
        return lines;
    }

    private void counts(String title, SessionReplay session, Direction direction) {
        var sender = direction == Direction.FROM_SERVER ? Sender.SERVER : Sender.CLIENT;
        int envelope =
                direction == Direction.FROM_SERVER ? EventMessage.OPCODE : ActionMessage.OPCODE;
        var byOpcode = session.counts(direction).byOpcode();
        long total = byOpcode.values().stream().mapToLong(Long::longValue).sum();
        byOpcode.remove(envelope);
        var byName = new TreeMap<String, Long>();
        byOpcode.forEach((opcode, count) ->
                byName.merge(
                        new MessageType(sender, opcode, MessageType.NONE).toString(),
                        count,
                        Long::sum));
        session.counts(direction)
                .byInnerType()
                .forEach((type, count) ->
                        byName.merge(
                                new MessageType(sender, envelope, type).toString(),
                                count,
                                Long::sum));
        var words =
                byName.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(entry -> entry.getValue() + " " + entry.getKey())
                        .toList();
        section(title + ": " + Plural.of(total, "message"), wrapped(words));
    }

    private static List<String> wrapped(List<String> words) {
        var lines = new ArrayList<String>();
        for (var word : words) {
            if (lines.isEmpty() || lines.getLast().length() + word.length() > LINE_WIDTH) {
                lines.add(word);
            } else {
                lines.add(lines.removeLast() + "   " + word);
            }
        }
        return lines;
    }

    private static List<String> decodeProblems(SessionReplay session) {
        var decodeProblems = session.decodeProblems();
        var totals =
                List.of(
                                Map.entry("unknown", decodeProblems.unknown()),
                                Map.entry("malformed", decodeProblems.malformed()),
                                Map.entry("with bytes left over", decodeProblems.overlong()),
                                Map.entry(
                                        "with fragments missing",
                                        session.track().incompleteMessages()))
                        .stream()
                        .filter(entry -> entry.getValue() > 0)
                        .map(entry -> entry.getValue() + " " + entry.getKey())
                        .collect(Collectors.joining(", "));
        var lines = new ArrayList<String>();
        if (!totals.isEmpty()) {
            lines.add(totals);
            decodeProblems.kept().stream()
                    .limit(MOST_ODDITIES)
                    .map(SessionSummary::line)
                    .forEach(lines::add);
        }
        return lines;
    }

    private static String line(Problem problem) {
        var cause =
                switch (problem.message()) {
                    case Decoded.Known<?> known ->
                            Plural.of(known.unreadBytes(), "byte") + " left over";
                    case Decoded.Unknown<?> unknown -> unknown.problem();
                    case Decoded.Malformed<?> malformed -> malformed.problem();
                };
        return "frame "
                + problem.frame()
                + ": "
                + problem.message().type()
                + ": "
                + SafeText.escape(cause);
    }

    private void section(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            text.add("  " + bold(title));
            lines.forEach(line -> text.add("    " + line));
        }
    }

    private String bold(String words) {
        return bold(words, coloured);
    }
}
