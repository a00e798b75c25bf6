package org.ispar.bench.replay;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** A folder of captures on every core, against the same run held to one core. */
public final class FolderSpeed implements Measurement {
    private static final int FILES = 200;
    private static final int MEGABYTES_EACH = 10;
    private static final double BAR = 1.9;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var folder = Files.createDirectory(bench.file("captures"));
        var one = bench.file("one.pcapng");
        BenchCaptures.write(one, MEGABYTES_EACH);
        for (int i = 0; i < FILES; i++) {
            Files.createLink(folder.resolve("%03d.pcapng".formatted(i)), one);
        }
        var held = bench.ispar("replay", "--json", folder);
        held.command(
                Stream.concat(Stream.of("taskset", "--cpu-list", "0"), held.command().stream())
                        .toList());
        double serial = bench.time(held, bench.file("serial.json"));
        double parallel =
                bench.time(bench.ispar("replay", "--json", folder), bench.file("parallel.json"));
        Workbench.require(
                Files.mismatch(bench.file("serial.json"), bench.file("parallel.json")) < 0,
                "the two reports differ");
        var work =
                "a folder of %d captures of %d MB, on %d cores"
                        .formatted(
                                FILES, MEGABYTES_EACH, Runtime.getRuntime().availableProcessors());
        return List.of(
                Row.judged(
                        work,
                        BAR + "× the same run held to one core",
                        "%.1f s; on one core %.1f s: %.2f×"
                                .formatted(parallel, serial, serial / parallel),
                        serial / parallel >= BAR));
    }
}
