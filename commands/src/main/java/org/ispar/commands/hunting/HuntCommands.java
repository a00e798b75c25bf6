package org.ispar.commands.hunting;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Plural;
import org.ispar.macro.route.NavRoute;

/** The commands of the macro. */
public final class HuntCommands {
    /** Whoever moves the character by hand has taken control back. */
    private static final Set<String> TAKING_CONTROL =
            Set.of(
                    "stop",
                    "steer",
                    "walk",
                    "goto",
                    "follow",
                    "turn",
                    "face",
                    "jump",
                    "log-off",
                    "recall",
                    "lifestone",
                    "marketplace",
                    "pkarena",
                    "pklarena",
                    "house recall",
                    "house mansion_recall",
                    "allegiance hometown",
                    "attack",
                    "kill");

    private final HuntControl control;

    private HuntCommands(HuntControl control) {
        this.control = control;
    }

    /** Gives what they control. The hunt ends before the session does. */
    public static HuntControl addTo(
            Interpreter interpreter, ConnectOptions options, Consumer<News> news) {
        var control = new HuntControl(interpreter.bot(), options, news);
        if (interpreter.bot() instanceof LiveBot live) {
            live.beforeClosing(() -> control.stopAndWait("the session has ended"));
        }
        interpreter.add(new HuntCommands(control).topic());
        interpreter.beforeEach(command -> {
            if (TAKING_CONTROL.contains(command.name())) {
                control.stopAndWait(HuntControl.TOOK_CONTROL);
            }
        });
        return control;
    }

    private Topic topic() {
        return new Topic(
                "Hunting",
                Command.part(
                        "hunt status",
                        "What the hunter is doing, and what it has done.",
                        this::status),
                Command.part("hunt start", "Hunt until you stop it, or move.", this::start),
                Command.part("hunt stop", "End the hunt.", this::stop),
                Command.part(
                        "hunt loot FILE",
                        "Loot by a VTank profile.",
                        (_, words) -> load(PlanFile.LOOT, words)),
                Command.part(
                        "hunt route FILE",
                        "Follow a VTank route.",
                        (_, words) -> load(PlanFile.ROUTE, words)),
                Command.part(
                        "hunt follow NAME", "Follow a player, in place of a route.", this::follow),
                Command.part(
                        "hunt here", "Stay round the starting place, with no route.", this::here),
                Command.part(
                        "hunt settings FILE",
                        "Go by a file of settings.",
                        (_, words) -> load(PlanFile.SETTINGS, words)),
                Command.part("route record", "Begin to record where you walk.", this::record),
                Command.part(
                        "route save FILE [as circular|linear|once]",
                        "Save that as a new .nav file, and hunt by it.",
                        this::save),
                Command.part("route discard", "Stop recording, and save nothing.", this::discard));
    }

    private Reply status(Bot bot, Words words) {
        words.requireNone();
        var report =
                control.report()
                        .orElseThrow(() ->
                                new CommandException(
                                        "There has been no hunt yet. Begin one with hunt start."));
        return Reply.saying(
                report.doing() + ": " + report.why() + "\n" + report,
                json -> {
                    HuntJson.writeProperties(json.writeStartObject(), report);
                    json.writeEndObject();
                });
    }

    private Reply start(Bot bot, Words words) {
        words.requireNone();
        control.start();
        return Reply.saying(
                "Hunting"
                        + (control.plan().loot().isEmpty() ? ", with no loot profile" : "")
                        + ". Type hunt status to see how it goes.");
    }

    private Reply stop(Bot bot, Words words) {
        words.requireNone();
        control.stopAndWait("you stopped it");
        return status(bot, words);
    }

    private Reply here(Bot bot, Words words) {
        words.requireNone();
        control.clear(PlanFile.ROUTE);
        return changed(List.of());
    }

    private Reply follow(Bot bot, Words words) {
        control.follow(words.name());
        return changed(List.of());
    }

    private Reply load(PlanFile kind, Words words) {
        return changed(control.load(kind, MacroFiles.typed(words.text())));
    }

    private Reply changed(List<String> warnings) {
        var done =
                control.isHunting()
                        ? "That holds from the next hunt start."
                        : "That is set. Type hunt start to begin.";
        return Reply.saying(
                Stream.concat(
                                warnings.stream().map(warning -> "Warning: " + warning),
                                Stream.of(done))
                        .collect(Collectors.joining("\n")));
    }

    private Reply record(Bot bot, Words words) {
        words.requireNone();
        control.recording().begin();
        return Reply.saying("Recording. Walk the route, then type route save FILE.");
    }

    private Reply save(Bot bot, Words words) {
        var halves = words.around("as");
        var kind =
                halves.map(both ->
                                Stream.of(
                                                NavRoute.Kind.CIRCULAR,
                                                NavRoute.Kind.LINEAR,
                                                NavRoute.Kind.ONCE)
                                        .filter(each ->
                                                each.name().equalsIgnoreCase(both.after().name()))
                                        .findFirst()
                                        .orElseThrow(words::misused))
                        .orElse(NavRoute.Kind.CIRCULAR);
        var file = MacroFiles.typed(halves.map(Words.Halves::before).orElse(words).text());
        return Reply.saying(
                "Saved "
                        + Plural.of(
                                control.saveRecording(file, kind).waypoints().size(), "waypoint")
                        + " to "
                        + file
                        + ".");
    }

    private Reply discard(Bot bot, Words words) {
        words.requireNone();
        control.recording().discard();
        return Reply.saying("No route is being recorded.");
    }
}
