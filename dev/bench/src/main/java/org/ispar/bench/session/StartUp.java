package org.ispar.bench.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** A whole run of the console that only asks where it stands, against an empty Java program. */
public final class StartUp implements Measurement {
    private static final int RUNS = 15;
    private static final int BAR = 15;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var source =
                Files.writeString(
                        bench.file("Empty.java"),
                        "class Empty { public static void main(String[] none) {} }");
        ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.err, System.err, "-proc:none", source.toString());
        var java =
                new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        bench.file("").toString(),
                        "Empty");
        var console =
                bench.ispar("console")
                        .redirectInput(Files.writeString(bench.file("script"), "where\n").toFile());
        bench.time(console, bench.file("out")); // Builds the practice DATs.
        var empty = new double[RUNS];
        var ours = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            empty[run] = bench.time(java, bench.file("out"));
            ours[run] = bench.time(console, bench.file("out"));
        }
        double ratio = Workbench.percentile(ours, 50) / Workbench.percentile(empty, 50);
        return List.of(
                Row.judged(
                        "`ispar console`: start, stand in the practice world, log off",
                        "within " + BAR + "× an empty Java program",
                        "%.0f ms; empty %.0f ms: %.1f×"
                                .formatted(
                                        Workbench.percentile(ours, 50) * 1000,
                                        Workbench.percentile(empty, 50) * 1000,
                                        ratio),
                        ratio <= BAR));
    }
}
