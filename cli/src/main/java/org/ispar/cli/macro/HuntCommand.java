package org.ispar.cli.macro;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.ispar.cli.connect.ConnectionFlags;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.cli.io.Usage;
import org.ispar.cli.run.HeadlessBots;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.hunting.HuntJson;
import org.ispar.commands.hunting.RouteCommands;
import org.ispar.commands.hunting.SessionPlans;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.text.SafeText;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.HuntReport;
import org.ispar.macro.hunt.Hunter;
import org.ispar.macro.route.NavRoute;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.core.JsonGenerator;

/** {@code ispar hunt}. */
@Command(
        description = {
            "Hunt by itself: heal, buff, fight, loot by a VTank profile and follow a VTank route.",
            "Servers have rules on unattended play. Read yours first: Ispar hides nothing from them."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar hunt --seconds 120        in the practice world",
            "  ispar hunt --server play.example.org --account me --dats ac --loot mine.utl --route cave.nav"
        })
public final class HuntCommand implements Callable<Integer> {
    private static final double MOST_SECONDS = 366 * 86_400;
    private static final Duration BETWEEN_TALLIES = Duration.ofMinutes(1);
    private static final int SECONDS_TO_REPORT = 3;

    private final Streams streams;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec command;

    @Mixin final HuntFlags files = new HuntFlags();

    @Option(
            names = "--follow",
            paramLabel = "NAME",
            description = "Follow a player, in place of a route.")
    @Nullable String leader;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long to hunt; else until Ctrl-C.")
    @Nullable Double seconds;

    @Option(names = "--json", description = "A line of JSON for each step, and the report last.")
    boolean json;

    @Mixin final ConnectionFlags connection = new ConnectionFlags();

    private Duration lastTally = Duration.ZERO;

    public HuntCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        Usage.require(
                command,
                seconds == null || (seconds >= 0 && seconds <= MOST_SECONDS),
                "--seconds must be from 0 to " + (long) MOST_SECONDS);
        Usage.require(
                command,
                leader == null || (files.route == null && !leader.isBlank()),
                "--follow takes a name, and no --route");
        var options = connection.toOptions(streams).withReconnection();
        var plan = plan(options);
        try (var connector = new Connector(streams);
                var bots = new HeadlessBots(connector, streams)) {
            var bot = bots.connect(options);
            var hunter = new Hunter(bot, plan.withCommands(RouteCommands.on(bot)), this::notice);
            hunter.onStep(this::show);
            var reported = new CountDownLatch(1);
            try (var _ = new OnInterrupt(() -> stop(hunter, reported, bots))) {
                var report =
                        hunter.run(
                                seconds == null
                                        ? ChronoUnit.FOREVER.getDuration()
                                        : Duration.ofMillis(Math.round(seconds * 1000)));
                finish(report);
                reported.countDown();
                return report.hasFailed() ? 1 : 0;
            }
        }
    }

    private HuntPlan plan(ConnectOptions options) {
        boolean isPractice = options.server().isEmpty();
        var usual = SessionPlans.first(options);
        var plan =
                files.toPlan(
                        leader == null
                                ? usual
                                : usual.withRoute(
                                        NavRoute.following(leader.strip(), ObjectGuid.NONE)),
                        options,
                        streams);
        if (!isPractice && options.dats().isEmpty()) {

            streams.warn(
                    "without --dats it casts no spells, and loot rules on spells and colours are passed over.");
        }
        if (plan.loot().isEmpty()) {
            streams.warn("without --loot it loots nothing.");
        }
        return plan;
    }

    private static void stop(Hunter hunter, CountDownLatch reported, HeadlessBots bots) {
        hunter.stop("you stopped it");
        try {
            var _ = reported.await(SECONDS_TO_REPORT, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        bots.close();
    }

    private void show(HuntReport report) {
        if (report.isOver()) {
            return;
        }
        var time = report.time();
        if (json) {
            print(
                    "step",
                    line ->
                            line.writeNumberProperty("seconds", time.toMillis() / 1000.0)
                                    .writeStringProperty("doing", report.doing())
                                    .writeStringProperty("why", report.why()));
            return;
        }
        print(
                "%d:%02d:%02d  %s: %s"
                        .formatted(
                                time.toHours(),
                                time.toMinutesPart(),
                                time.toSecondsPart(),
                                report.doing(),
                                report.why()));
        if (time.minus(lastTally).compareTo(BETWEEN_TALLIES) >= 0) {
            lastTally = time;
            print(report.toString());
        }
    }

    private void notice(String text) {
        if (json) {
            print("notice", line -> line.writeStringProperty("text", text));
        } else {
            streams.warn(text);
        }
    }

    private void finish(HuntReport report) {
        if (json) {
            print("report", line -> HuntJson.writeProperties(line, report));
        } else {
            print(report + "  salvaged " + report.salvaged() + "  sold " + report.sold());
        }
        if (report.hasFailed()) {
            streams.error("the hunt has stopped: " + report.why());
        }
    }

    private void print(String event, Consumer<JsonGenerator> properties) {
        print(
                JsonLines.text(line -> {
                    properties.accept(line.writeStartObject().writeStringProperty("event", event));
                    line.writeEndObject();
                }));
    }

    private void print(String line) {
        streams.out().println(SafeText.escape(line));
        if (streams.outputProblem().isPresent()) {
            throw streams.giveUp();
        }
    }
}
