package org.ispar.bench.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.fixtures.TestData;

/** A thousand bots against the practice server in another process, with every default on. */
public final class SwarmLoad implements Measurement {
    private static final int BOTS = 1000;
    private static final int SECONDS = 60;
    private static final Duration START_UP = Duration.ofSeconds(3);

    /** By then every bot is in. With the sample, it ends before the play does. */
    private static final Duration RAMP = Duration.ofSeconds(20);

    private static final Duration SAMPLE = Duration.ofSeconds(45);
    private static final Pattern HEAP_TOTAL = Pattern.compile("(?m)^Total\\s+\\d+\\s+(\\d+)");

    /**
     * The JDK's own workers for the collector, the compilers and virtual threads are among them.
     */
    private static final int MOST_THREADS = 40;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var command =
                bench.ispar(
                        "swarm",
                        "--bots",
                        BOTS,
                        "--seconds",
                        SECONDS,
                        "--json",
                        "--account",
                        "load",
                        "--server",
                        bench.serve());
        var swarm = bench.start(command.redirectOutput(bench.file("report.json").toFile()));
        double rampCores = coresOver(RAMP, swarm);
        double playCores = coresOver(SAMPLE, swarm);
        long threads =
                jcmd(bench, swarm, "Thread.print")
                        .lines()
                        .filter(line -> line.startsWith("\""))
                        .count();
        // The whole heap, with what the sessions share: an upper bound.
        double kibEach =
                HEAP_TOTAL
                                .matcher(jcmd(bench, swarm, "GC.class_histogram"))
                                .results()
                                .mapToLong(total -> Long.parseLong(total.group(1)))
                                .findFirst()
                                .orElseThrow()
                        / 1024.0
                        / BOTS;
        swarm.waitFor();
        var report = TestData.json(bench.file("report.json"));
        Workbench.require(
                report.path("rampSeconds").asDouble() < RAMP.minus(START_UP).toSeconds(),
                "the ramp was still going when the sample began");
        int loggedIn = report.path("loggedIn").asInt();
        int dropped = report.path("dropped").asInt();
        var work = "`swarm --bots %d` for %d s".formatted(BOTS, SECONDS);
        return List.of(
                Row.judged(
                        work,
                        "none dropped",
                        "%d logged in, %d dropped; %,d actions, %d failed"
                                .formatted(
                                        loggedIn,
                                        dropped,
                                        report.path("actions").asInt(),
                                        report.path("failedActions").asInt()),
                        loggedIn == BOTS && dropped == 0),
                Row.judged(
                        "its CPU",
                        "under one core",
                        "%.2f of a core; %.2f in its first %d s, with the logins"
                                .formatted(playCores, rampCores, RAMP.toSeconds()),
                        playCores < 1),
                Row.judged(
                        "its platform threads, the JVM's included",
                        "a fixed handful",
                        String.valueOf(threads),
                        threads <= MOST_THREADS),
                Row.judged(
                        "its whole live heap",
                        SessionMemory.BAR_KIB + " KiB a session",
                        "%.0f KiB a session".formatted(kibEach),
                        kibEach <= SessionMemory.BAR_KIB));
    }

    private static double coresOver(Duration time, Process process) throws InterruptedException {
        var before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(time);
        var used = process.info().totalCpuDuration().orElseThrow().minus(before);
        return (double) used.toNanos() / time.toNanos();
    }

    private static String jcmd(Workbench bench, Process jvm, String command)
            throws IOException, InterruptedException {
        bench.time(
                new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        String.valueOf(jvm.pid()),
                        command),
                bench.file("jcmd.txt"));
        return Files.readString(bench.file("jcmd.txt"));
    }
}
