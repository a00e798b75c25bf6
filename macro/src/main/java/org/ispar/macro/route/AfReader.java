package org.ispar.macro.route;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.MacroText;
import org.ispar.macro.text.ValueLines;
import org.jspecify.annotations.Nullable;

/**
 * Reads the routes of an {@code .af} file, metaf's readable form of a meta. Its states are passed
 * over.
 */
final class AfReader {
    private static final String COMMENT = "~~";
    private static final int SHOWN_TAGS = 40;

    /** metaf names a recall, and doesn't number it. */
    private static final Map<String, Integer> RECALLS =
            Map.ofEntries(
                    Map.entry("Aerlinthe Recall", 2041),
                    Map.entry("Bur Recall", 4084),
                    Map.entry("Call of the Mhoire Forge", 4128),
                    Map.entry("Celestial Hand Stronghold Recall", 6325),
                    Map.entry("Colosseum Recall", 4213),
                    Map.entry("Eldrytch Web Stronghold Recall", 6326),
                    Map.entry("Facility Hub Recall", 5175),
                    Map.entry("Gear Knight Invasion Area Camp Recall", 5330),
                    Map.entry("Glenden Wood Recall", 3865),
                    Map.entry("Lifestone Recall", 1635),
                    Map.entry("Lifestone Sending", 1636),
                    Map.entry("Lost City of Neftet Recall", 5541),
                    Map.entry("Mount Lethe Recall", 2813),
                    Map.entry("Paradox-touched Olthoi Infested Area Recall", 4198),
                    Map.entry("Portal Recall", 2645),
                    Map.entry("Primary Portal Recall", 48),
                    Map.entry("Radiant Blood Stronghold Recall", 6327),
                    Map.entry("Recall Aphus Lassel", 2931),
                    Map.entry("Recall the Sanctuary", 2023),
                    Map.entry("Recall to the Singularity Caul", 2943),
                    Map.entry("Return to the Keep", 4214),
                    Map.entry("Rynthid Recall", 6150),
                    Map.entry("Secondary Portal Recall", 2647),
                    Map.entry("Ulgrim's Recall", 2941),
                    Map.entry("Viridian Rise Great Tree Recall", 6322),
                    Map.entry("Viridian Rise Recall", 6321));

    private final ValueLines lines;
    private final Map<String, NavRoute> routes = new LinkedHashMap<>();
    private final List<Waypoint> waypoints = new ArrayList<>();
    private @Nullable String tag;
    private NavRoute.Kind kind = NavRoute.Kind.ONCE;
    private @Nullable NavRoute following;

    /** What is left of the line in hand. */
    private String rest = "";

    private AfReader(MacroText file) {
        lines = new ValueLines(file);
    }

    /** With no tag, the file must have just one route. */
    static NavRoute read(MacroText file, @Nullable String tag) throws MacroFileException {
        var routes = readAll(file);
        var found =
                tag == null && routes.size() == 1
                        ? routes.values().iterator().next()
                        : routes.get(tag);
        if (found != null) {
            return found;
        }
        var tags = routes.keySet().stream().limit(SHOWN_TAGS).collect(Collectors.joining(", "));
        throw new MacroFileException(
                file.name()
                        + (routes.isEmpty()
                                ? ": it has no route (NAV:), and Ispar doesn't run a meta's states"
                                : (tag == null ? ": name" : ": it has no route with that tag. Name")
                                        + " one of its routes, as in "
                                        + file.name()
                                        + "#"
                                        + routes.keySet().iterator().next()
                                        + ". It has: "
                                        + tags));
    }

    static Map<String, NavRoute> readAll(MacroText file) throws MacroFileException {
        var reader = new AfReader(file);
        for (var line = reader.lines.nextFilled();
                line.isPresent();
                line = reader.lines.nextFilled()) {
            reader.rest = line.get();
            reader.readLine();
        }
        reader.endRoute();
        return reader.routes;
    }

    private void readLine() throws MacroFileException {
        if (rest.startsWith("STATE:")) {
            endRoute();
        } else if (rest.startsWith("NAV:")) {
            endRoute();
            rest = rest.substring("NAV:".length()).strip();
            beginRoute();
        } else if (tag != null && !rest.startsWith(COMMENT)) {
            readStep(word());
        }
    }

    private void beginRoute() throws MacroFileException {
        tag = word();
        if (routes.containsKey(tag)) {
            throw lines.mistake("there already is a route with the tag " + tag);
        }
        var name = word();
        kind =
                Stream.of(NavRoute.Kind.values())
                        .filter(each -> each.name().equalsIgnoreCase(name))
                        .findFirst()
                        .orElseThrow(() ->
                                lines.wrong(
                                        name,
                                        "the kind of route",
                                        "circular, linear, once or follow"));
    }

    private void endRoute() throws MacroFileException {
        if (tag == null) {
            return;
        }
        if (following == null && kind == NavRoute.Kind.FOLLOW) {
            throw lines.mistake(
                    "the route " + tag + " has no flw line, which names whom to follow");
        }
        routes.put(tag, following == null ? NavRoute.of(kind, waypoints) : following);
        tag = null;
        following = null;
        waypoints.clear();
    }

    private void readStep(String type) throws MacroFileException {
        if (type.equals("flw") != (kind == NavRoute.Kind.FOLLOW)) {
            throw lines.mistake(
                    "a route that follows has one flw line, and no other route has any");
        }
        if (type.equals("flw")) {
            var leader = guid();
            following = NavRoute.following(braced(), leader);
        } else if (waypoints.size() == NavRoute.MAX_WAYPOINTS) {
            throw lines.mistake(
                    "a route may have at most " + NavRoute.MAX_WAYPOINTS + " waypoints");
        } else {
            waypoints.add(waypoint(type));
        }
        if (!rest.isEmpty() && !rest.startsWith(COMMENT)) {
            throw lines.wrong(rest, "the rest of the line", "a comment");
        }
    }

    private Waypoint waypoint(String type) throws MacroFileException {
        return switch (type) {
            case "pnt" -> new Waypoint.Point(place());
            case "chk" -> new Waypoint.Checkpoint(place());
            case "prt" -> new Waypoint.OldPortal(place(), guid());
            case "rcl" -> new Waypoint.RecallSpell(place(), recall());
            case "pau" -> new Waypoint.Pause(place(), lines.asDecimal(word(), "the pause"));
            case "cht" -> new Waypoint.ChatLine(place(), braced());
            case "vnd" -> new Waypoint.Vendor(place(), guid(), braced());
            case "jmp" ->
                    new Waypoint.Jump(
                            place(),
                            lines.asDecimal(word(), "the heading"),
                            NavReader.truth(lines, braced()),
                            lines.asDecimal(word(), "the jump's charge"));
            case "ptl", "tlk" -> {
                var place = place();
                var target = place();
                int objectClass = lines.asWhole(word(), "an object class");
                yield type.equals("ptl")
                        ? new Waypoint.UsePortal(place, braced(), objectClass, target)
                        : new Waypoint.TalkToNpc(place, braced(), objectClass, target);
            }
            default ->
                    throw lines.wrong(
                            type,
                            "a waypoint's type",
                            "pnt, chk, prt, rcl, pau, cht, vnd, ptl, tlk or jmp");
        };
    }

    private MapPlace place() throws MacroFileException {
        return new MapPlace(
                NavReader.coordinate(lines, word(), "the east"),
                NavReader.coordinate(lines, word(), "the north"),
                NavReader.coordinate(lines, word(), "the height") * MapPlace.METRES_PER_UNIT);
    }

    private ObjectGuid guid() throws MacroFileException {
        var digits = word();
        try {
            return new ObjectGuid(HexFormat.fromHexDigits(digits));
        } catch (IllegalArgumentException _) {
            throw lines.wrong(digits, "a guid", "up to eight hex digits");
        }
    }

    private SpellId recall() throws MacroFileException {
        var name = braced();
        var id = RECALLS.get(name);
        if (id == null) {
            throw lines.wrong(name, "the spell", "a recall's whole name");
        }
        return new SpellId(id);
    }

    private String word() throws MacroFileException {
        if (rest.isEmpty()) {
            throw lines.mistake("the line ends too early");
        }
        var parts = rest.split("\\s+", 2);
        rest = parts.length == 2 ? parts[1] : "";
        return parts[0];
    }

    /** A brace within the text is doubled. */
    private String braced() throws MacroFileException {
        var text = new StringBuilder();
        for (int i = 1; rest.startsWith("{") && i < rest.length(); i++) {
            char next = rest.charAt(i);
            if (rest.startsWith("{{", i) || rest.startsWith("}}", i)) {
                i++;
            } else if (next == '}') {
                rest = rest.substring(i + 1).strip();
                return text.toString();
            }
            text.append(next);
        }
        throw lines.wrong(rest, "this", "text in braces");
    }
}
