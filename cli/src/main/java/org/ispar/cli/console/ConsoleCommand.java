package org.ispar.cli.console;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.ispar.cli.connect.ConnectionFlags;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.builtin.ExpectCommands;
import org.ispar.commands.hunting.HuntCommands;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ispar console}. */
@Command(
        description =
                "Play by text: at a prompt on a terminal, else one command a line from standard input.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar console",
            "  printf 'look\\ninventory\\n' | ispar console --json",
            "  ispar console --junit report.xml < examples/shopping-test.txt",
            "  ispar console --server play.example.org --account me --character Aldric"
        })
public final class ConsoleCommand implements Callable<Integer> {
    private final Streams streams;
    private volatile boolean wasInterrupted;

    @Option(names = "--json", description = "Answer each command with one line of JSON.")
    boolean json;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Also write a JUnit report, with a test case for each command.")
    @Nullable Path junit;

    @Mixin final ConnectionFlags connection = new ConnectionFlags();

    public ConsoleCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        if (junit == null) {
            return play(connection.toOptions(streams));
        }
        var report = JunitReport.begin(junit);
        try (var _ = new OnInterrupt(report::save)) {
            int exit = play(connection.toOptions(streams), report::add);
            // After Ctrl-C the console ends as if its script had.
            if (!wasInterrupted) {
                report.finish();
            }
            return exit;
        } catch (IOException | RuntimeException failure) {
            report.abort(failure);
            throw failure;
        }
    }

    /** Plays until the user has finished, and gives the exit code. */
    public int play(ConnectOptions options) throws IOException {
        return play(options, (_, _) -> {});
    }

    private int play(ConnectOptions options, BiConsumer<Outcome, Duration> outcomes)
            throws IOException {
        try (var connector = new Connector(streams);
                // An account with no character still gets a console, where it can make one.
                var bot = connector.open(options.withoutEntering());
                var _ = logOffOnInterrupt(bot)) {
            var inventories = connector.inventoryKeeper(bot, options);
            var interpreter = new Interpreter(bot, BuiltIns.topics(inventories));
            ExpectCommands.addTo(interpreter);
            try (var io = openIo(interpreter)) {
                var console = new Console(bot, interpreter, io, streams, json);
                boolean worked;
                try (var _ = bot.on(News.kinds(), console)) {
                    connector.enterIfAble(bot, options);
                    bot.beforeClosing(inventories.start());
                    bot.letCatchUp(console);
                    greet(bot, io);
                    var hunting = HuntCommands.addTo(interpreter, options, console::tell);
                    var plugins = connector.startPlugins(interpreter, options, console::tell);
                    bot.beforeClosing(plugins::close);
                    worked = console.run(outcomes);
                    Thread.interrupted();
                    // While what they print can still be shown.
                    hunting.stopAndWait("the console has closed");
                    plugins.close();
                    bot.letCatchUp(console);
                }
                if (io instanceof PromptIo && !json) {
                    io.show(Line.split(Tone.FAINT, "Logging off..."));
                    return 0;
                }
                return worked ? 0 : 1;
            }
        }
    }

    private OnInterrupt logOffOnInterrupt(LiveBot bot) {
        var inputThread = Thread.currentThread();
        return new OnInterrupt(() -> {
            wasInterrupted = true;
            inputThread.interrupt();
            bot.close();
        });
    }

    private void greet(LiveBot bot, ConsoleIo io) {
        if (io instanceof PromptIo && !json && bot.world().isInWorld()) {
            io.show(
                    Line.split(
                            Tone.FAINT,
                            "You are "
                                    + bot.world().player().name()
                                    + " in "
                                    + bot.serverName().orElse("the server")
                                    + ". Try look, or help. Tab completes; Ctrl-C logs off."));
        }
    }

    private ConsoleIo openIo(Interpreter interpreter) throws IOException {
        if (streams.isInteractive()) {
            return new PromptIo(
                    interpreter,
                    streams.isColoured(),
                    streams.folders().cache().resolve("console-history"));
        }
        return new PipeIo(streams, !json && streams.isColoured());
    }
}
