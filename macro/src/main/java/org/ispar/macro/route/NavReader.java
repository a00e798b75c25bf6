package org.ispar.macro.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.MacroText;
import org.ispar.macro.text.ValueLines;

/** Reads a {@code .nav} file. */
final class NavReader {
    static final String HEADER = "uTank2 NAV 1.2";

    /** By their numbers in a file, from 1. */
    static final List<NavRoute.Kind> KINDS =
            List.of(
                    NavRoute.Kind.CIRCULAR,
                    NavRoute.Kind.LINEAR,
                    NavRoute.Kind.FOLLOW,
                    NavRoute.Kind.ONCE);

    private NavReader() {}

    static NavRoute read(MacroText file) throws MacroFileException {
        var lines = new ValueLines(file);
        var first = lines.nextFilled().orElseThrow(() -> lines.mistake("the file is empty"));
        if (!first.equals(HEADER)) {
            throw lines.wrong(first, "a route's first line", "'" + HEADER + "'");
        }
        int number = lines.whole("the kind of route");
        if (number < 1 || number > KINDS.size()) {
            throw lines.wrong(String.valueOf(number), "the kind of route", "from 1 to 4");
        }
        var kind = KINDS.get(number - 1);
        var route =
                kind == NavRoute.Kind.FOLLOW
                        ? NavRoute.following(
                                lines.text("the leader's name").strip(),
                                new ObjectGuid(lines.whole("the leader's guid")))
                        : NavRoute.of(kind, waypoints(lines));
        if (lines.nextFilled().isPresent()) {
            throw lines.mistake(
                    "the file goes on after the "
                            + route.waypoints().size()
                            + " waypoints that it announces");
        }
        return route;
    }

    private static List<Waypoint> waypoints(ValueLines lines) throws MacroFileException {
        var waypoints = new ArrayList<Waypoint>();
        for (int left = lines.count("the number of waypoints", NavRoute.MAX_WAYPOINTS);
                left > 0;
                left--) {
            waypoints.add(waypoint(lines));
        }
        return waypoints;
    }

    private static Waypoint waypoint(ValueLines lines) throws MacroFileException {
        int type = lines.count("a waypoint's type", 9);
        var place = place(lines);
        lines.decimal("a waypoint's fifth line");
        return switch (type) {
            case 0 -> new Waypoint.Point(place);
            case 1 ->
                    new Waypoint.OldPortal(place, new ObjectGuid(lines.whole("the portal's guid")));
            case 2 -> new Waypoint.RecallSpell(place, new SpellId(lines.whole("the spell")));
            case 3 -> new Waypoint.Pause(place, lines.decimal("the pause"));
            case 4 -> new Waypoint.ChatLine(place, lines.text("the command").strip());
            case 5 ->
                    new Waypoint.Vendor(
                            place,
                            new ObjectGuid(lines.whole("the vendor's guid")),
                            lines.text("the vendor's name").strip());
            case 6, 7 -> {
                var name = lines.text("a name").strip();
                int objectClass = lines.whole("an object class");
                truth(lines, lines.text("True"));
                yield type == 6
                        ? new Waypoint.UsePortal(place, name, objectClass, place(lines))
                        : new Waypoint.TalkToNpc(place, name, objectClass, place(lines));
            }
            case 8 -> new Waypoint.Checkpoint(place);
            default ->
                    new Waypoint.Jump(
                            place,
                            lines.decimal("the heading"),
                            truth(lines, lines.text("True or False")),
                            lines.decimal("the jump's charge"));
        };
    }

    static boolean truth(ValueLines lines, String value) throws MacroFileException {
        return switch (value.strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw lines.wrong(value, "this", "True or False");
        };
    }

    /** Dungeons reach a little past the map, whose edge is at 102. */
    static double coordinate(ValueLines lines, String value, String what)
            throws MacroFileException {
        double units = lines.asDecimal(value, what);
        if (Math.abs(units) > 1_000) {
            throw lines.wrong(value, what, "on the map");
        }
        return units;
    }

    private static MapPlace place(ValueLines lines) throws MacroFileException {
        return new MapPlace(
                coordinate(lines, lines.text("the east"), "the east"),
                coordinate(lines, lines.text("the north"), "the north"),
                coordinate(lines, lines.text("the height"), "the height")
                        * MapPlace.METRES_PER_UNIT);
    }
}
