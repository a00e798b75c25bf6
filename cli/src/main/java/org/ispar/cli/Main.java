package org.ispar.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.cli.console.ConsoleCommand;
import org.ispar.cli.dat.DatCommand;
import org.ispar.cli.decode.DecodeCommand;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.OneLineLogging;
import org.ispar.cli.io.Streams;
import org.ispar.cli.replay.ReplayCommand;
import org.ispar.cli.run.RunCommand;
import org.ispar.cli.serve.ServeCommand;
import org.ispar.cli.swarm.SwarmCommand;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.dat.container.DatException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Puts the subcommands together, and turns however one ends into an exit code. */
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    private final Streams streams;
    private final RootCommand root;

    public Main(Streams streams) {
        this.streams = streams;
        this.root = new RootCommand();
    }

    /** Runs the command and exits the process. */
    public static void main(String[] arguments) {
        System.exit(new Main(Streams.ofProcess()).run(arguments));
    }

    /** Runs the command and gives its exit code. */
    public int run(String... arguments) {
        // Reflecting on the subcommands that won't run would slow every start.
        boolean isNamed = arguments.length > 0 && subcommands().containsKey(arguments[0]);
        var command = commandLine(name -> !isNamed || name.equals(arguments[0]));
        command.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(
                                streams.variable("NO_COLOR").isPresent() ? Ansi.OFF : Ansi.AUTO))
                .setOut(new PrintWriter(streams.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(streams.err(), true, StandardCharsets.UTF_8))
                .setExecutionStrategy(this::execute)
                .setParameterExceptionHandler(this::wrongUsage)
                .setExecutionExceptionHandler(this::failed);
        try {
            return command.execute(arguments);
        } finally {
            streams.out().flush();
        }
    }

    CommandLine commandLine(Predicate<String> wanted) {
        var command = new CommandLine(root);
        subcommands()
                .forEach((name, subcommand) -> {
                    if (wanted.test(name)) {
                        command.addSubcommand(name, subcommand.get());
                    }
                });
        return command;
    }

    private Map<String, Supplier<Object>> subcommands() {
        var subcommands = new LinkedHashMap<String, Supplier<Object>>();
        subcommands.put("console", () -> new ConsoleCommand(streams));
        subcommands.put("run", () -> new RunCommand(streams));
        subcommands.put("swarm", () -> new SwarmCommand(streams));
        subcommands.put("serve", () -> new ServeCommand(streams));
        subcommands.put("replay", () -> new ReplayCommand(streams));
        subcommands.put("decode", () -> new DecodeCommand(streams));
        subcommands.put("dat", () -> new DatCommand(streams));
        subcommands.put("completion", () -> new CompletionCommand(streams));
        return subcommands;
    }

    private int execute(ParseResult parsed) {
        System.setProperty(OneLineLogging.VERBOSE, String.valueOf(root.isVerbose()));
        return new CommandLine.RunLast().execute(parsed);
    }

    private int wrongUsage(ParameterException mistake, String[] arguments) {
        streams.error(String.valueOf(mistake.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(
                mistake, mistake.getCommandLine().getErr());
        streams.err()
                .println(
                        "Try '"
                                + mistake.getCommandLine().getCommandSpec().qualifiedName()
                                + " --help'.");
        return WRONG_USAGE;
    }

    private int failed(Exception failure, CommandLine command, ParseResult parsed) {
        streams.error(
                switch (failure) {
                    case Failure _, ConnectionException _, ActionException _, DatException _ ->
                            String.valueOf(failure.getMessage());
                    case IOException io -> Failure.reason(io);
                    case UncheckedIOException io ->
                            Failure.reason(Objects.requireNonNull(io.getCause()));
                    default ->
                            "internal error: "
                                    + failure
                                    + ". Please report it, with the output of --verbose.";
                });
        if (root.isVerbose()) {
            streams.err().println(OneLineLogging.traceOf(failure));
        }
        return FAILED;
    }
}
