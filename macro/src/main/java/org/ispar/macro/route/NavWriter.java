package org.ispar.macro.route;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a {@code .nav} file. */
final class NavWriter {
    /** As .NET prints a double. */
    private static final MathContext DIGITS = new MathContext(15);

    private final StringBuilder text = new StringBuilder();

    private NavWriter() {}

    static String write(NavRoute route) {
        var out =
                new NavWriter()
                        .line(NavReader.HEADER)
                        .line(NavReader.KINDS.indexOf(route.kind()) + 1);
        if (route.kind() == NavRoute.Kind.FOLLOW) {
            out.line(route.leaderName()).line(route.leader().value());
        } else {
            out.line(route.waypoints().size());
            route.waypoints().forEach(out::waypoint);
        }
        return out.text.toString();
    }

    private NavWriter waypoint(Waypoint waypoint) {
        return switch (waypoint) {
            case Waypoint.Point _ -> start(0, waypoint);
            case Waypoint.OldPortal step -> start(1, step).line(step.portal().value());
            case Waypoint.RecallSpell step -> start(2, step).line(step.spell().value());
            case Waypoint.Pause step -> start(3, step).line(step.milliseconds());
            case Waypoint.ChatLine step -> start(4, step).line(step.text());
            case Waypoint.Vendor step ->
                    start(5, step).line(step.vendor().value()).line(step.name());
            case Waypoint.UsePortal step ->
                    start(6, step)
                            .line(step.name())
                            .line(step.objectClass())
                            .line("True")
                            .place(step.target());
            case Waypoint.TalkToNpc step ->
                    start(7, step)
                            .line(step.name())
                            .line(step.objectClass())
                            .line("True")
                            .place(step.target());
            case Waypoint.Checkpoint _ -> start(8, waypoint);
            case Waypoint.Jump step ->
                    start(9, step)
                            .line(step.heading())
                            .line(step.isWalking() ? "True" : "False")
                            .line(step.milliseconds());
        };
    }

    private NavWriter start(int type, Waypoint waypoint) {
        return line(type).place(waypoint.place()).line(0);
    }

    private NavWriter place(MapPlace place) {
        return line(place.east())
                .line(place.north())
                .line(place.height() / MapPlace.METRES_PER_UNIT);
    }

    private NavWriter line(double number) {
        return line(BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros().toPlainString());
    }

    /** A name from a server can't add a line. */
    private NavWriter line(String value) {
        text.append(value.replaceAll("\\R", " ")).append("\r\n");
        return this;
    }
}
