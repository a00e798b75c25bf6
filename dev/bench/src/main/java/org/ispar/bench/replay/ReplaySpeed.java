package org.ispar.bench.replay;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.fixtures.TestData;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A whole replay of a large capture, against tshark merely counting its frames. */
public final class ReplaySpeed implements Measurement {
    private static final int MEGABYTES = 500;
    private static final int BAR = 8;
    private static final double EXPORT_BAR = 1.5;
    private static final List<String> CHECKED =
            List.of("messageCounts", "gameEventCounts", "gameActionCounts", "world");

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var capture = bench.file("large.pcapng");
        int sessions = BenchCaptures.write(capture, MEGABYTES);
        var replay = bench.ispar("replay", "--json", capture);
        replay.environment().put("ISPAR_JAVA_OPTS", "-Xmx128m");
        double ours = bench.time(replay, bench.file("large.json"));
        check(bench, bench.file("large.json"), sessions);
        var export = bench.ispar("export", capture, "--out", bench.file("content"));
        export.environment().put("ISPAR_JAVA_OPTS", "-Xmx128m");
        double exporting = bench.time(export, bench.file("export.txt"));
        Workbench.require(
                Files.readAllLines(bench.file("content/weenies.csv")).size() > 1,
                "the export has no classes");
        double theirs =
                bench.time(
                        new ProcessBuilder(
                                        "tshark",
                                        "-n",
                                        "-q",
                                        "-z",
                                        "io,stat,0",
                                        "-r",
                                        capture.toString())
                                .redirectError(Redirect.DISCARD),
                        bench.file("tshark.txt"));
        return List.of(
                Row.judged(
                        "`replay --json` of %d MB, %,d sessions, in a 128 MiB heap"
                                .formatted(MEGABYTES, sessions),
                        BAR + "× tshark",
                        "%.1f s; tshark %.1f s: %.1f×".formatted(ours, theirs, theirs / ours),
                        theirs / ours >= BAR),
                Row.judged(
                        "`export` of the same",
                        "within " + EXPORT_BAR + "× the replay's time",
                        "%.1f s: %.2f×".formatted(exporting, exporting / ours),
                        exporting / ours <= EXPORT_BAR));
    }

    /** Each session must come out as its recording does by itself. */
    private static void check(Workbench bench, Path report, int sessions)
            throws IOException, InterruptedException {
        bench.time(
                bench.ispar(
                        Stream.concat(Stream.of("replay", "--json"), BenchCaptures.files().stream())
                                .toArray()),
                bench.file("alone.json"));
        var alone =
                TestData.jsonLines(bench.file("alone.json")).stream()
                        .map(line -> line.at("/sessions/0"))
                        .toList();
        var mapper =
                JsonMapper.builder()
                        .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .build();
        int seen = 0;
        try (var json = mapper.createParser(report)) {
            while (json.nextToken() != JsonToken.START_ARRAY
                    || !"sessions".equals(json.currentName())) {
                Workbench.require(json.currentToken() != null, "the report has no sessions");
            }
            for (; json.nextToken() == JsonToken.START_OBJECT; seen++) {
                JsonNode session = mapper.readTree(json);
                var expected = alone.get(session.path("session").asInt() % alone.size());
                CHECKED.forEach(key ->
                        Workbench.require(
                                session.path(key).equals(expected.path(key)),
                                key + " of session " + session.path("session") + " differs"));
            }
        }
        Workbench.require(seen == sessions, seen + " sessions came out of " + sessions);
    }
}
