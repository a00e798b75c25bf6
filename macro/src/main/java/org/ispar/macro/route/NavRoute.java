package org.ispar.macro.route;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.MacroText;

/** A VTank route: waypoints, or somebody to follow. It is immutable. */
public final class NavRoute {
    /** The longest real route has under 1,000. */
    static final int MAX_WAYPOINTS = 100_000;

    /** How a route is gone through, in the order of VTank's numbers. */
    public enum Kind {
        /** Round and round. */
        CIRCULAR,
        /** There and back, again and again. */
        LINEAR,
        /** After a leader. It has no waypoints. */
        FOLLOW,
        /** To its end. */
        ONCE
    }

    private final Kind kind;
    private final List<Waypoint> waypoints;
    private final String leaderName;
    private final ObjectGuid leader;

    private NavRoute(Kind kind, List<Waypoint> waypoints, String leaderName, ObjectGuid leader) {
        this.kind = kind;
        this.waypoints = List.copyOf(waypoints);
        this.leaderName = leaderName;
        this.leader = leader;
    }

    /**
     * A route of waypoints.
     *
     * @throws IllegalArgumentException if the kind is {@link Kind#FOLLOW}
     */
    public static NavRoute of(Kind kind, List<Waypoint> waypoints) {
        if (kind == Kind.FOLLOW) {
            throw new IllegalArgumentException(
                    "a route that follows has a leader, and no waypoints");
        }
        return new NavRoute(kind, waypoints, "", ObjectGuid.NONE);
    }

    /** A route after a player, who is known by name if the guid is {@link ObjectGuid#NONE}. */
    public static NavRoute following(String name, ObjectGuid leader) {
        return new NavRoute(Kind.FOLLOW, List.of(), name, leader);
    }

    /**
     * Reads a {@code .nav} file, or the one route of an {@code .af} file. Of several in that,
     * {@code FILE.af#TAG} names one.
     *
     * @throws MacroFileException with the line and the cause, if it is not a whole route
     */
    public static NavRoute read(Path file) throws IOException {
        var name = String.valueOf(file.getFileName());
        int mark = name.toLowerCase(Locale.ROOT).lastIndexOf(".af#");
        if (mark < 0) {
            return parse(MacroText.read(file));
        }
        int tag = name.indexOf('#', mark);
        return AfReader.read(
                MacroText.read(file.resolveSibling(name.substring(0, tag))),
                name.substring(tag + 1));
    }

    /** Reads the text of a {@code .nav} or {@code .af} file, which messages call by a name. */
    public static NavRoute parse(String name, String text) throws MacroFileException {
        return parse(new MacroText(name, text));
    }

    /** The route that Ispar ships for its practice world. */
    public static NavRoute example() {
        try {
            return parse(MacroText.shipped(NavRoute.class, "practice.nav"));
        } catch (MacroFileException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How it is gone through. */
    public Kind kind() {
        return kind;
    }

    /** Its steps. */
    public List<Waypoint> waypoints() {
        return waypoints;
    }

    /** The name of whom it follows; empty for the other kinds. */
    public String leaderName() {
        return leaderName;
    }

    /** Whom it follows, on the server where it was made; else {@link ObjectGuid#NONE}. */
    public ObjectGuid leader() {
        return leader;
    }

    /** The text of a {@code .nav} file, as VTank writes it. */
    public String toNav() {
        return NavWriter.write(this);
    }

    private static NavRoute parse(MacroText file) throws MacroFileException {
        file.refuseMeta();
        return file.name().toLowerCase(Locale.ROOT).endsWith(".af")
                ? AfReader.read(file, null)
                : NavReader.read(file);
    }
}
