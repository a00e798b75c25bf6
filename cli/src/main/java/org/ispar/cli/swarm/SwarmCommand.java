package org.ispar.cli.swarm;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.ispar.cli.connect.ConnectionFlags;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.cli.io.Usage;
import org.ispar.cli.macro.HuntFlags;
import org.ispar.cli.run.RunCommand;
import org.ispar.client.ConnectOptions;
import org.ispar.client.runtime.ServerAddress;
import org.ispar.commands.json.JsonLines;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ispar swarm}. */
@Command(
        description = {
            "Run many sessions in one process, and report logins, latencies, resends and failures.",
            "--account is the prefix of the accounts' names. Without BOT.java, each bot walks, talks or moves an item once a second."
        },
        modelTransformer = SwarmCommand.WithoutCharacter.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar swarm --bots 100 --seconds 30",
            "  ispar swarm --bots 20 --hunt",
            "  ispar swarm --bots 100 --max-p99 900 --max-failed 0",
            "  ispar swarm --bots 50 --server 127.0.0.1 --account load --json MyBot.java"
        })
public final class SwarmCommand implements Callable<Integer> {
    /** As many as one person might play at once. */
    private static final int FEW_BOTS = 5;

    /** Each has a UDP port of its own. */
    private static final int MOST_BOTS = 20_000;

    private static final int MOST_SECONDS = 7 * 86_400;

    /** Leaves {@code --character} out of the help. It stays known, so its refusal can say why. */
    static final class WithoutCharacter implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec swarm) {
            var character = swarm.findOption("--character");
            return swarm.remove(character).addOption(character.toBuilder().hidden(true).build());
        }
    }

    private final Streams streams;
    private final Predicate<String> isThisMachine;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec command;

    @Option(names = "--bots", required = true, paramLabel = "N", description = "How many sessions.")
    int bots;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long they play once the last has logged in (default 60).")
    double seconds = 60;

    @Option(
            names = "--ramp",
            paramLabel = "N",
            description = "Logins a second (default 100 on this machine, else 5).")
    @Nullable Double ramp;

    @Option(
            names = "--may-load-server",
            description =
                    "Say that you may load this server. More than "
                            + FEW_BOTS
                            + " bots on another machine need it.")
    boolean mayLoad;

    @Option(
            names = "--max-p99",
            paramLabel = "MILLIS",
            description = "Exit with 1 if the 99th percentile of any kind of action is longer.")
    @Nullable Double maxP99;

    @Option(
            names = "--max-failed",
            paramLabel = "N",
            description = "Exit with 1 if more actions fail.")
    @Nullable Long maxFailed;

    @Option(names = "--json", description = "Report as one JSON object.")
    boolean json;

    @Parameters(arity = "0..1", paramLabel = "BOT.java", description = "What each bot does.")
    @Nullable Path file;

    @Option(names = "--hunt", description = "Each bot hunts, as in ispar hunt.")
    boolean hunts;

    @Mixin final HuntFlags huntFiles = new HuntFlags();

    @Mixin final ConnectionFlags connection = new ConnectionFlags();

    public SwarmCommand(Streams streams) {
        this(streams, SwarmCommand::isThisMachine);
    }

    /** A test calls its own socket another machine, so that no fault could send anything to one. */
    SwarmCommand(Streams streams, Predicate<String> isThisMachine) {
        this.streams = streams;
        this.isThisMachine = isThisMachine;
    }

    @Override
    public Integer call() throws InterruptedException {
        Usage.require(
                command, bots >= 1 && bots <= MOST_BOTS, "--bots must be from 1 to " + MOST_BOTS);
        Usage.require(
                command,
                seconds >= 0 && seconds <= MOST_SECONDS,
                "--seconds must be from 0 to " + MOST_SECONDS);
        Usage.require(command, ramp == null || ramp >= 0.01, "--ramp must be at least 0.01");
        Usage.require(
                command,
                maxP99 == null || (maxP99 >= 0 && Double.isFinite(maxP99)),
                "--max-p99 must be 0 or more");
        Usage.require(
                command, maxFailed == null || maxFailed >= 0, "--max-failed must be 0 or more");
        var options = connection.toOptions(streams);
        Usage.require(
                command,
                options.character().isEmpty(),
                "each bot of a swarm plays a character of its own, so leave out --character, or the profile that names one");
        var host = options.server().map(server -> ServerAddress.parse(server).host());
        if (host.isPresent() && needsPermission(host.get(), bots) && !mayLoad) {
            throw new Failure(
                    options.server().orElseThrow()
                            + " is not localhost or a loopback address, and "
                            + bots
                            + " bots would load it. If it is yours, or its operators agree, add --may-load-server.");
        }
        var plan =
                new Swarm.Plan(
                        options,
                        bots,
                        ramp != null ? ramp : host.map(isThisMachine::test).orElse(true) ? 100 : 5,
                        Duration.ofMillis(Math.round(seconds * 1000)),
                        new Thresholds(
                                maxP99 == null ? OptionalDouble.empty() : OptionalDouble.of(maxP99),
                                maxFailed == null
                                        ? OptionalLong.empty()
                                        : OptionalLong.of(maxFailed)));
        var behaviour = behaviour(options);
        try (var connector = new Connector(streams)) {
            if (file == null) {
                connector.runtime().keepNoPast();
            }
            connector.prepare(options);
            var swarm = new Swarm(connector, plan, behaviour, streams);
            try (var _ = new OnInterrupt(swarm::stopAndAwaitReport)) {
                return swarm.run(this::report);
            }
        }
    }

    private Behaviour behaviour(ConnectOptions options) {
        Usage.require(
                command,
                hunts || !huntFiles.isAnyGiven(),
                "--loot, --route and --settings need --hunt");
        Usage.require(command, !hunts || file == null, "give --hunt or BOT.java, not both");
        if (hunts) {
            return new HuntingBehaviour(
                    huntFiles.toPlan(HuntingBehaviour.usualPlan(options), options, streams));
        }
        return file == null
                ? new BuiltInBehaviour()
                : new UserBehaviour(RunCommand.compile(file, streams));
    }

    boolean needsPermission(String host, int bots) {
        return !isThisMachine.test(host) && bots > FEW_BOTS;
    }

    /** By its spelling alone: a look-up is traffic too, and the bots' might get another answer. */
    private static boolean isThisMachine(String host) {
        try {
            return host.equalsIgnoreCase("localhost")
                    || InetAddress.ofLiteral(host).isLoopbackAddress();
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    private void report(SwarmReport report) {
        if (json) {
            var lines = new JsonLines(streams.out());
            lines.line(report::writeProperties);
            lines.flush();
        } else {
            report.table().forEach(streams.out()::println);
        }
        streams.out().flush();
    }
}
