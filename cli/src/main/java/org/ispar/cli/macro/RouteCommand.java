package org.ispar.cli.macro;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.cli.io.Streams;
import org.ispar.commands.hunting.MacroFiles;
import org.ispar.commands.hunting.RouteCommands;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.text.SafeText;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.route.MapPlace;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** {@code ispar route}. */
@Command(
        description = "Check a VTank route, and list its waypoints.",
        footerHeading = "%nExamples:%n",
        footer = {"  ispar route cave.nav", "  ispar route quest.af#nav2 --json"})
public final class RouteCommand implements Callable<Integer> {
    private final Streams streams;

    @Parameters(
            paramLabel = "FILE",
            description = "FILE.nav, FILE.af, or FILE.af#TAG for one of several.")
    @SuppressWarnings("NullAway.Init") // picocli requires it.
    Path file;

    @Option(names = "--json", description = "Give the route as one line of JSON.")
    boolean json;

    /** A waypoint's type and own values, by their names in JSON. */
    private record Row(String type, List<Map.Entry<String, Object>> values) {
        Row(String type) {
            this(type, List.of());
        }

        Row with(String key, Object value) {
            return new Row(
                    type,
                    Stream.concat(values.stream(), Stream.of(Map.entry(key, value))).toList());
        }
    }

    public RouteCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        var route = MacroFiles.read(file, NavRoute::read);
        HuntPlan.here()
                .withRoute(route)
                .withCommands(RouteCommands.forChecking())
                .warnings()
                .forEach(streams::warn);
        var kind = route.kind().name().toLowerCase(Locale.ROOT);
        if (json) {
            streams.out()
                    .println(
                            JsonLines.text(out ->
                                    write(
                                            out.writeStartObject()
                                                    .writeStringProperty("kind", kind),
                                            route)));
            return 0;
        }
        print(
                kind
                        + (route.kind() == NavRoute.Kind.FOLLOW
                                ? " " + route.leaderName()
                                : ", "
                                        + route.waypoints().size()
                                        + (route.waypoints().size() == 1
                                                ? " waypoint"
                                                : " waypoints")));
        int number = 0;
        for (var waypoint : route.waypoints()) {
            var row = row(waypoint);
            var details =
                    waypoint.isOnTheWay()
                            ? String.format(
                                    Locale.ROOT,
                                    "%s, %.1f m high",
                                    waypoint.place(),
                                    waypoint.place().height())
                            : row.values().stream()
                                    .map(value -> value.getKey() + " " + value.getValue())
                                    .collect(Collectors.joining(", "));
            print("%5d  %-10s  %s".formatted(++number, row.type(), details));
        }
        return 0;
    }

    private static void write(JsonGenerator out, NavRoute route) {
        if (route.kind() == NavRoute.Kind.FOLLOW) {
            out.writeStringProperty("name", route.leaderName())
                    .writeStringProperty("guid", route.leader().toString());
        }
        out.writeArrayPropertyStart("waypoints");
        for (var waypoint : route.waypoints()) {
            var row = row(waypoint);
            write(out.writeStartObject().writeStringProperty("type", row.type()), waypoint.place());
            for (var value : row.values()) {
                out.writeName(value.getKey());
                switch (value.getValue()) {
                    case MapPlace place -> write(out.writeStartObject(), place).writeEndObject();
                    case Integer whole -> out.writeNumber(whole);
                    case Double decimal -> out.writeNumber(decimal);
                    case Boolean truth -> out.writeBoolean(truth);
                    default -> out.writeString(value.getValue().toString());
                }
            }
            out.writeEndObject();
        }
        out.writeEndArray().writeEndObject();
    }

    private static JsonGenerator write(JsonGenerator out, MapPlace place) {
        return out.writeNumberProperty("east", place.east())
                .writeNumberProperty("north", place.north())
                .writeNumberProperty("height", place.height());
    }

    private static Row row(Waypoint waypoint) {
        return switch (waypoint) {
            case Waypoint.Point _ -> new Row("point");
            case Waypoint.Checkpoint _ -> new Row("checkpoint");
            case Waypoint.OldPortal step -> new Row("oldPortal").with("guid", step.portal());
            case Waypoint.RecallSpell step -> new Row("recall").with("spell", step.spell().value());
            case Waypoint.Pause step -> new Row("pause").with("milliseconds", step.milliseconds());
            case Waypoint.ChatLine step ->
                    new Row("chat").with("text", SafeText.withoutPassword(step.text()));
            case Waypoint.Vendor step ->
                    new Row("vendor").with("name", step.name()).with("guid", step.vendor());
            case Waypoint.UsePortal step ->
                    new Row("usePortal")
                            .with("name", step.name())
                            .with("objectClass", step.objectClass())
                            .with("target", step.target());
            case Waypoint.TalkToNpc step ->
                    new Row("talkToNpc")
                            .with("name", step.name())
                            .with("objectClass", step.objectClass())
                            .with("target", step.target());
            case Waypoint.Jump step ->
                    new Row("jump")
                            .with("heading", step.heading())
                            .with("walking", step.isWalking())
                            .with("milliseconds", step.milliseconds());
        };
    }

    private void print(String line) {
        streams.out().println(SafeText.escape(line));
    }
}
