package org.ispar.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;

/** The folder of an export that succeeded. */
record Exported(Path folder, Invocation run) {
    static Exported into(Path parent, Object... arguments) throws IOException {
        var folder = Files.createTempDirectory(parent, "out");
        var run =
                Invocation.ispar(
                        Stream.concat(Stream.of("export", "--out", folder), Stream.of(arguments))
                                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return new Exported(folder, run);
    }

    /** Some columns of a table: each row's cells, joined by bars. */
    List<String> rows(String table, String... columns) throws IOException {
        try (var csv = CsvReader.builder().ofNamedCsvRecord(folder.resolve(table + ".csv"))) {
            return csv.stream()
                    .map(row ->
                            Stream.of(columns).map(row::getField).collect(Collectors.joining("|")))
                    .toList();
        }
    }

    String text(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    /** The rows that the SQL inserts into a table, without their brackets. */
    List<String> inserted(String file, String table) throws IOException {
        var rows = new ArrayList<String>();
        boolean isInTable = false;
        for (var line : text(file).lines().toList()) {
            isInTable =
                    line.startsWith("  (")
                            ? isInTable
                            : line.startsWith("INSERT INTO `" + table + "`");
            if (isInTable && line.startsWith("  (")) {
                rows.add(line.replaceFirst("^  \\((.*)\\)[,;]( -- .*)?$", "$1"));
            }
        }
        return rows;
    }

    Map<String, String> files() throws IOException {
        var files = new TreeMap<String, String>();
        try (var listed = Files.list(folder)) {
            for (var file : listed.toList()) {
                files.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return files;
    }
}
