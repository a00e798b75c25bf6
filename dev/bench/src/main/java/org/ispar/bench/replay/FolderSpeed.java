package org.ispar.bench.replay;

import java.nio.file.Files;
import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** A folder of captures on every core, against the same folder a file at a time. */
public final class FolderSpeed implements Measurement {
    private static final int FILES = 200;
    private static final int MEGABYTES_EACH = 10;
    private static final double BAR = 1.7;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var folder = Files.createDirectory(bench.file("captures"));
        var one = bench.file("one.pcapng");
        BenchCaptures.write(one, MEGABYTES_EACH);
        for (int i = 0; i < FILES; i++) {
            Files.createLink(folder.resolve("%03d.pcapng".formatted(i)), one);
        }
        double serial =
                bench.time(
                        bench.ispar("replay", "--json", "--jobs", 1, folder),
                        bench.file("serial.json"));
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
                        BAR + "× one file at a time",
                        "%.1f s; with `--jobs 1` %.1f s: %.2f×"
                                .formatted(parallel, serial, serial / parallel),
                        serial / parallel >= BAR));
    }
}
