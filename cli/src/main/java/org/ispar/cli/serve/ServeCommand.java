package org.ispar.cli.serve;

import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.cli.io.Usage;
import org.ispar.commands.text.Plural;
import org.ispar.core.files.FileFailures;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.practice.worldfile.WorldFileException;
import org.ispar.protocol.transport.LinkConditions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the practice server until it is interrupted. */
@Command(
        name = "serve",
        description = "Run the practice server alone, on 127.0.0.1, until Ctrl-C.",
        footer = {
            "  ispar serve",
            "  ispar serve --port 9100 --loss 0.1 --seed 7",
            "  ispar serve --print-world > my-world.toml",
            "  ispar serve --world my-world.toml --check"
        })
public final class ServeCommand implements Callable<Integer> {
    private static final int USUAL_PORT = 9000;
    private static final int LAST_FIRST_PORT = 0xFFFE;

    private final Streams streams;

    @Spec private @Nullable CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "P",
            description =
                    "The first of two adjacent UDP ports; 0 takes any free pair. Default: 9000, or any free pair if that is taken.")
    private @Nullable Integer port;

    @Option(
            names = "--world",
            paramLabel = "FILE",
            description =
                    "A world file to serve instead of the built-in world; - is standard input.")
    private @Nullable Path worldFile;

    @Option(
            names = "--loss",
            paramLabel = "F",
            description =
                    "The share of datagrams to lose each way, from 0 to 1. Half as many are reordered, and a quarter as many duplicated.")
    private double loss;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description =
                    "The seed of the loss and of the world's chance. Default: ${DEFAULT-VALUE}.")
    private long seed = ServerOptions.DEFAULT.seed();

    @Option(
            names = "--max-sessions",
            paramLabel = "N",
            description = "Refuse logins beyond this many. Default: ${DEFAULT-VALUE}.")
    private int maxSessions = ServerOptions.DEFAULT.maxSessions();

    @Option(
            names = "--village-size",
            paramLabel = "N",
            description = "Accounts that share one copy of the village. Default: ${DEFAULT-VALUE}.")
    private int villageSize = ServerOptions.DEFAULT.playersPerVillage();

    @Option(
            names = "--print-world",
            description = "Print the built-in world's file, to copy and edit, and exit.")
    private boolean printWorld;

    @Option(
            names = "--check",
            description = "Read the world, list its mistakes or say what it holds, and exit.")
    private boolean check;

    public ServeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        Usage.require(
                spec,
                port == null || (port >= 0 && port <= LAST_FIRST_PORT),
                "--port must be from 0 to " + LAST_FIRST_PORT);
        Usage.require(
                spec, loss >= 0 && loss <= 1, "--loss must be from 0 to 1, as in 0.1 for 10%");
        Usage.require(spec, maxSessions >= 0, "--max-sessions can't be negative");
        Usage.require(spec, villageSize >= 1, "--village-size must be at least 1");
        Usage.require(
                spec,
                !printWorld || worldFile == null,
                "--print-world prints the built-in world, so it takes no --world");
        if (printWorld) {
            streams.out().print(WorldFile.builtInText());
            return 0;
        }
        var world = worldFile == null ? WorldFile.builtIn() : read(worldFile);
        if (check) {
            streams.out()
                    .println(
                            "no mistakes: "
                                    + Plural.of(world.templates().size(), "template")
                                    + ", "
                                    + Plural.of(world.placements().size(), "placement"));
        } else {
            serve(world);
        }
        return 0;
    }

    private WorldDefinition read(Path file) {
        if (Files.isDirectory(file)) {
            throw new Failure(
                    file
                            + " is a folder. Give --world a TOML file, such as 'ispar serve --print-world' prints.");
        }
        try {
            return file.toString().equals("-")
                    ? WorldFile.read("standard input", streams.in())
                    : WorldFile.read(file);
        } catch (IOException e) {
            throw new Failure(file + ": " + FileFailures.reason(e), e);
        } catch (WorldFileException e) {
            e.lines().forEach(streams::error);
            throw new Failure(
                    "the world has "
                            + Plural.of(e.mistakes().size(), "mistake")
                            + ". 'ispar serve --print-world' prints a sound one.",
                    e);
        }
    }

    private void serve(WorldDefinition world) {
        try (var host = listen(world)) {
            Runtime.getRuntime().addShutdownHook(new Thread(host::close));
            streams.out().println("listening on 127.0.0.1:" + host.address().getPort());
            streams.out().flush();
            host.awaitEnd();
        } catch (IOException e) {
            throw new Failure("can't open a UDP port on 127.0.0.1: " + FileFailures.reason(e), e);
        }
    }

    private LoopbackHost listen(WorldDefinition world) throws IOException {
        var options =
                ServerOptions.DEFAULT
                        .withSeed(seed)
                        .withMaxSessions(maxSessions)
                        .withPlayersPerVillage(villageSize);
        var link = loss == 0 ? LinkConditions.PERFECT : LinkConditions.lossy(loss);
        int first = port == null ? USUAL_PORT : port;
        try {
            return LoopbackHost.start(world, options, first, link);
        } catch (BindException e) {
            var problem =
                    "can't listen on UDP ports "
                            + first
                            + " and "
                            + (first + 1)
                            + " ("
                            + e.getMessage()
                            + ")";
            if (port != null) {
                throw new Failure(problem + ". Name another --port, or 0 for any free pair.", e);
            }
            streams.warn(problem + "; taking another pair");
            return LoopbackHost.start(world, options, 0, link);
        }
    }
}
