package org.ispar.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.cli.console.ConsoleCommand;
import org.ispar.cli.dat.DatCommand;
import org.ispar.cli.decode.DecodeCommand;
import org.ispar.cli.export.ExportCommand;
import org.ispar.cli.find.FindCommand;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Host;
import org.ispar.cli.io.NumberArguments;
import org.ispar.cli.io.OneLineLogging;
import org.ispar.cli.io.OutOfMemoryExit;
import org.ispar.cli.io.OutputLost;
import org.ispar.cli.io.PathArguments;
import org.ispar.cli.io.Streams;
import org.ispar.cli.macro.HuntCommand;
import org.ispar.cli.macro.LootCommand;
import org.ispar.cli.macro.RouteCommand;
import org.ispar.cli.play.PlayCommand;
import org.ispar.cli.play.RetailFlags;
import org.ispar.cli.replay.ReplayCommand;
import org.ispar.cli.report.BugReportCommand;
import org.ispar.cli.rpc.RpcCommand;
import org.ispar.cli.run.RunCommand;
import org.ispar.cli.serve.ServeCommand;
import org.ispar.cli.swarm.SwarmCommand;
import org.ispar.cli.windows.WindowsArguments;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.commands.line.CommandException;
import org.ispar.core.files.FileFailures;
import org.ispar.dat.container.DatException;
import org.ispar.practice.worldfile.WorldFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Puts the subcommands together, and turns however one ends into an exit code. */
public final class Main {
    private static final String PLAY = "play";
    private static final Set<String> PLAYING = Set.of("console", "rpc", "run", "hunt");
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    private final Streams streams;
    private final RootCommand root;
    private @Nullable String launcherPassword;
    private boolean hasLauncherFlags;

    public Main(Streams streams) {
        this.streams = streams;
        this.root = new RootCommand();
    }

    /** Runs the command and exits the process. */
    public static void main(String[] given) {
        readPracticeWorldMeanwhile(given);
        // Ispar has no option of these types, and loading them takes time.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        var streams = Streams.ofProcess();
        OutOfMemoryExit.install(streams.log());
        OneLineLogging.keepIn(streams.log());
        var arguments =
                Host.IS_WINDOWS
                        ? WindowsArguments.inPlaceOf(given, Main.class, Host.IS_NATIVE_LAUNCHER)
                        : given;
        // What a bot prints is its result. What a plugin or a library prints is not.
        boolean runsBot = firstWord(arguments).equals("run");
        System.setOut(runsBot ? streams.programOut() : System.err);
        System.exit(new Main(streams).run(arguments));
    }

    /**
     * That takes as long as understanding the arguments, and a wrong guess costs only a moment of
     * another core.
     */
    private static void readPracticeWorldMeanwhile(String[] arguments) {
        if (PLAYING.contains(firstWord(arguments))
                && Arrays.stream(arguments)
                        .noneMatch(word ->
                                word.startsWith("--server") || word.startsWith("--profile"))) {
            Thread.ofPlatform().name("ispar-world-file").daemon().start(WorldFile::builtIn);
        }
    }

    /** Runs the command and gives its exit code. */
    public int run(String... given) {
        var arguments = withHelpSpelledOut(given);
        if (!meansPlay(arguments)) {
            return parseAndRun(arguments);
        }
        RetailFlags flags;
        try {
            flags = RetailFlags.takeFrom(List.of(arguments));
        } catch (IllegalArgumentException e) {
            streams.error(e.getMessage() + ". Try 'ispar play --help'.");
            return WRONG_USAGE;
        }
        launcherPassword = flags.password();
        if (launcherPassword != null) {
            streams.log().hide(launcherPassword);
        }
        hasLauncherFlags = Arrays.stream(arguments).anyMatch(RetailFlags::isOne);
        var rest = new ArrayList<>(flags.rest());
        rest.remove(PLAY);
        rest.addFirst(PLAY);
        return parseAndRun(rest.toArray(String[]::new));
    }

    /**
     * Turns {@code help COMMAND} into {@code COMMAND --help}. So too a last {@code -h} that follows
     * only subcommands: anywhere else it is the retail client's flag for the host, or a value.
     */
    private static String[] withHelpSpelledOut(String[] arguments) {
        var words = new ArrayList<>(List.of(arguments));
        if (!words.isEmpty() && words.getFirst().equals("help")) {
            words.removeFirst();
        } else if (!words.isEmpty()
                && Set.of("-h", "-?", "/?").contains(words.getLast())
                && words.stream()
                        .limit(words.size() - 1L)
                        .noneMatch(word -> word.startsWith("-"))) {
            words.removeLast();
        } else {
            return arguments;
        }
        words.add("--help");
        return words.toArray(String[]::new);
    }

    /**
     * True if the arguments say {@code play}, or have neither a subcommand nor an option of {@code
     * ispar} itself.
     */
    private boolean meansPlay(String[] arguments) {
        var first = firstWord(arguments);
        return first.equals(PLAY)
                || (first.startsWith("-") && !first.equals("--help") && !first.equals("--version"));
    }

    private static String firstWord(String[] arguments) {
        return Arrays.stream(arguments)
                .filter(argument -> !argument.equals("--verbose"))
                .findFirst()
                .orElse(PLAY);
    }

    private int parseAndRun(String[] arguments) {
        // Reflecting on the subcommands that won't run would slow every start.
        boolean isNamed = arguments.length > 0 && subcommands().containsKey(arguments[0]);
        var command = commandLine(name -> !isNamed || name.equals(arguments[0]));
        NumberArguments.registerWith(command);
        command.setExpandAtFiles(false)
                .registerConverter(Path.class, Main::path)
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
            int exit = command.execute(arguments);
            var problem = streams.outputProblem();
            problem.ifPresent(reason -> streams.error("can't write the output: " + reason));
            return problem.isPresent() ? FAILED : exit;
        } finally {
            streams.out().flush();
        }
    }

    private static Path path(String argument) {
        try {
            return PathArguments.one(argument);
        } catch (Failure e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }

    CommandLine commandLine(Predicate<String> wanted) {
        var command = new CommandLine(root);
        subcommands()
                .forEach((name, subcommand) -> {
                    if (wanted.test(name)) {
                        // Only so does picocli apply a model transformer.
                        command.addSubcommand(name, new CommandLine(subcommand.get()));
                    }
                });
        return command;
    }

    private Map<String, Supplier<Object>> subcommands() {
        var subcommands = new LinkedHashMap<String, Supplier<Object>>();
        subcommands.put(PLAY, () -> new PlayCommand(streams, launcherPassword));
        subcommands.put("console", () -> new ConsoleCommand(streams));
        subcommands.put("rpc", () -> new RpcCommand(streams));
        subcommands.put("run", () -> new RunCommand(streams));
        subcommands.put("hunt", () -> new HuntCommand(streams));
        subcommands.put("loot", () -> new LootCommand(streams));
        subcommands.put("route", () -> new RouteCommand(streams));
        subcommands.put("swarm", () -> new SwarmCommand(streams));
        subcommands.put("find", () -> new FindCommand(streams));
        subcommands.put("serve", () -> new ServeCommand(streams));
        subcommands.put("replay", () -> new ReplayCommand(streams));
        subcommands.put("export", () -> new ExportCommand(streams));
        subcommands.put("decode", () -> new DecodeCommand(streams));
        subcommands.put("dat", () -> new DatCommand(streams));
        subcommands.put(
                "bug-report", () -> new BugReportCommand(streams, RootCommand.Version.text()));
        subcommands.put("completion", () -> new CompletionCommand(streams));
        return subcommands;
    }

    private int execute(ParseResult parsed) {
        System.setProperty(OneLineLogging.VERBOSE, String.valueOf(root.isVerbose()));
        streams.log()
                .setHeading(
                        RootCommand.Version.text()
                                + ": "
                                + parsed.asCommandLineList()
                                        .getLast()
                                        .getCommandSpec()
                                        .qualifiedName());
        return new CommandLine.RunLast().execute(parsed);
    }

    private int wrongUsage(ParameterException mistake, String[] arguments) {
        if (hasLauncherFlags && mistake instanceof CommandLine.UnmatchedArgumentException) {
            // It may be the rest of a password with a space in it.
            streams.error(
                    "an argument is not understood. If the password has a space, put it in quotes. Try 'ispar play --help'.");
            return WRONG_USAGE;
        }
        streams.mistake(String.valueOf(mistake.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(
                mistake, mistake.getCommandLine().getErr());
        if (mistake instanceof CommandLine.UnmatchedArgumentException
                && mistake.getCommandLine().getCommand() instanceof RunCommand) {
            streams.err().println("If that is for the bot, put -- before it.");
        }
        streams.err()
                .println(
                        "Try '"
                                + mistake.getCommandLine().getCommandSpec().qualifiedName()
                                + " --help'.");
        return WRONG_USAGE;
    }

    private int failed(Exception failure, CommandLine command, ParseResult parsed) {
        if (failure instanceof OutputLost) {
            return 0;
        }
        streams.error(
                switch (failure) {
                    case Failure _,
                            CommandException _,
                            ConnectionException _,
                            ActionException _,
                            DatException _ ->
                            String.valueOf(failure.getMessage());
                    case IOException io -> FileFailures.reason(io);
                    case UncheckedIOException io ->
                            FileFailures.reason(Objects.requireNonNull(io.getCause()));
                    default ->
                            "internal error: "
                                    + failure
                                    + ". Please report it, with the output of 'ispar bug-report'.";
                },
                failure);
        if (root.isVerbose()) {
            streams.err().println(OneLineLogging.traceOf(failure));
        }
        return FAILED;
    }
}
