package org.ispar.bench.dat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.cli.Main;
import org.ispar.dat.container.FileKind;
import org.ispar.fixtures.TestData;

/** {@code ispar dat verify} on files of retail's size, in a small heap. They take 1 GB of disk. */
public final class DatVerification implements Measurement {
    private static final int HEAP_MEBIBYTES = 256;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var folder = Files.createDirectory(bench.file("dats"));
        new RetailSizedDats().writeTo(folder);
        var report = bench.file("report.jsonl");
        var command =
                new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + HEAP_MEBIBYTES + "m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "dat",
                        "verify",
                        "--json",
                        "--dats",
                        folder.toString());

        long startNanos = System.nanoTime();
        int exit =
                bench.start(command.redirectError(Redirect.INHERIT).redirectOutput(report.toFile()))
                        .waitFor();
        double seconds = (System.nanoTime() - startNanos) / 1e9;

        var counts =
                TestData.jsonLines(report).stream()
                        .filter(line -> line.has("records"))
                        .map(line -> "%,d".formatted(line.get("records").asInt()))
                        .toList();
        long bytes =
                Files.size(folder.resolve(FileKind.PORTAL.fileName()))
                        + Files.size(folder.resolve(FileKind.CELL.fileName()));
        return List.of(
                Row.judged(
                        "verifying DAT files of retail's size",
                        "in a heap of " + HEAP_MEBIBYTES + " MiB",
                        "%s records, %,d MB: exit %d after %.0f s"
                                .formatted(
                                        String.join(" and ", counts),
                                        bytes / 1_000_000,
                                        exit,
                                        seconds),
                        exit == 0));
    }
}
