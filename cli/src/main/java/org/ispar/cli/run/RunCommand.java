package org.ispar.cli.run;

import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.ispar.cli.connect.ConnectionFlags;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.OutputLost;
import org.ispar.cli.io.Streams;
import org.ispar.client.launch.Launch;
import org.ispar.commands.source.BotProgram;
import org.ispar.commands.source.SourceException;
import org.ispar.commands.text.SafeText;
import org.ispar.core.files.FileFailures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ispar run}. */
@Command(
        description =
                "Run a bot from one Java source file. Ispar's API is imported for it, and Ispar.connect() goes where the options say.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar run examples/Hunt.java",
            "  ispar run --server play.example.org --account me Mule.java -- items.csv"
        })
public final class RunCommand implements Callable<Integer> {
    private final Streams streams;

    @Parameters(index = "0", paramLabel = "BOT.java", description = "The bot.")
    @SuppressWarnings("NullAway.Init") // picocli requires it.
    Path file;

    @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "For the bot's main method.")
    List<String> arguments = new ArrayList<>();

    @Mixin final ConnectionFlags connection = new ConnectionFlags();

    public RunCommand(Streams streams) {
        this.streams = streams;
    }

    /** Compiles a bot, or shows why it can't be. */
    public static BotProgram compile(Path file, Streams streams) {
        try {
            return BotProgram.compile(file);
        } catch (SourceException e) {
            e.details().forEach(line -> streams.err().println(SafeText.escape(line)));
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public Integer call() {
        var options = connection.toOptions(streams);
        var program = compile(file, streams);
        try (var connector = new Connector(streams);
                var bots = new HeadlessBots(connector, streams);
                var _ = bots.closingOnInterrupt()) {
            return new Launch(options, bots::connect)
                    .call(() -> {
                        program.run(arguments);
                        return 0;
                    });
        } catch (OutputLost lost) {
            throw lost;
        } catch (FileSystemException failure) {
            throw new Failure(
                    program.describe(
                            failure, failure.getFile() + ": " + FileFailures.reason(failure)),
                    failure);
        } catch (Exception failure) {
            throw new Failure(program.describe(failure), failure);
        }
    }
}
