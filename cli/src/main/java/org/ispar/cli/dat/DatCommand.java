package org.ispar.cli.dat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Progress;
import org.ispar.cli.io.Streams;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code ispar dat} itself: the folder that its subcommands share. */
@Command(
        name = "dat",
        description = "Look inside the game's DAT files.",
        subcommands = {
            VerifyCommand.class,
            ListCommand.class,
            ShowCommand.class,
            ExtractCommand.class,
            ImageCommand.class,
            IconCommand.class,
            HeightCommand.class,
            PracticeCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar dat practice --out dats",
            "  ispar dat verify --dats dats",
            "  ispar dat list --dats dats",
            "  ispar dat show 0x13000000 --dats dats"
        })
public final class DatCommand {
    private final Streams streams;

    @Spec private @Nullable CommandSpec spec;

    @Option(
            names = "--dats",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder that holds client_portal.dat.")
    private @Nullable Path folder;

    public DatCommand(Streams streams) {
        this.streams = streams;
    }

    Streams streams() {
        return streams;
    }

    /** Does some work on the folder's files, and gives its exit code. */
    int withDats(ToIntFunction<Dats> work) {
        return work.applyAsInt(open(Dats.DEFAULT_CACHE_BYTES));
    }

    Dats open(long cacheBytes) {
        if (folder == null) {
            throw wrongUsage("Missing required option: '--dats=DIR'");
        }
        return Dats.open(folder, cacheBytes);
    }

    /** Does some work for each record, where one that fails doesn't stop the rest. */
    int forEach(List<DataId> ids, Consumer<DataId> work) {
        int exit = 0;
        try (var progress = new Progress(streams, "Records")) {
            for (int i = 0; i < ids.size(); i++) {
                progress.update((double) i / ids.size());
                try {
                    work.accept(ids.get(i));
                } catch (DatException | Failure e) {
                    streams.error(String.valueOf(e.getMessage()));
                    exit = 1;
                }
            }
        }
        return exit;
    }

    /** A mistake in the arguments of the subcommand that is running, for the caller to throw. */
    ParameterException wrongUsage(String message) {
        var running =
                Objects.requireNonNull(spec)
                        .commandLine()
                        .getParseResult()
                        .asCommandLineList()
                        .getLast();
        return new ParameterException(running, message);
    }
}
