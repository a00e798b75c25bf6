package org.ispar.bench.harness;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark, quietly. */
public final class Jmh {
    private Jmh() {}

    /** A result for each value of its parameter, in their order. */
    public static List<RunResult> run(Class<?> benchmark, String method) throws RunnerException {
        var options =
                new OptionsBuilder()
                        .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT);
        return List.copyOf(new Runner(options.build()).run());
    }

    public static double[] scores(List<RunResult> results) {
        return results.stream()
                .mapToDouble(result -> result.getPrimaryResult().getScore())
                .toArray();
    }

    public static double bytesAllocated(RunResult result) {
        return Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
    }
}
