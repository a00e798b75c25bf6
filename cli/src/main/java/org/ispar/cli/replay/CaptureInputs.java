package org.ispar.cli.replay;

import java.util.ArrayList;
import java.util.List;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.cli.io.Streams;
import org.ispar.cli.io.Usage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The captures that a command is given, and how many to read at once. */
public final class CaptureInputs {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A capture, a folder to search, or - for standard input.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "How many files and sessions to replay at once (default: one for each core).")
    private int jobs = Runtime.getRuntime().availableProcessors();

    /** Throws picocli's exception for wrong usage. */
    public void check() {
        Usage.require(spec, jobs > 0, "--jobs takes a number from 1 up");
        Usage.require(
                spec,
                files.stream().filter(InputFinder.STANDARD_INPUT::equals).count() <= 1,
                "standard input (-) can be read only once");
    }

    /**
     * Gives each capture to a report, up to a time after its first frame. True if every file could
     * be read.
     */
    public boolean replay(
            Streams streams, ReplayWorlds worlds, long untilNanos, ReplayReport.Factory reports) {
        var finder = new InputFinder(streams.in());
        var inputs = files.stream().flatMap(file -> finder.find(file).stream()).toList();
        return new ParallelReplay(streams, new FileReplay(worlds, untilNanos, reports), jobs)
                .run(inputs);
    }
}
