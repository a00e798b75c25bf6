package org.ispar.bench.harness;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.fixtures.TestData;
import org.ispar.practice.assets.PracticeDats;

/** A scratch folder and the processes of one measurement, none of which outlives it. */
public final class Workbench implements AutoCloseable {
    public static final String PASSWORD = "benchmark";

    private static final int COLLECTIONS = 3;
    private static final String LISTENING = "listening on ";

    private final Path folder = Files.createTempDirectory("ispar-bench");
    private final List<Process> started = new ArrayList<>();

    public Workbench() throws IOException {}

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** The command as a user runs it, through the launcher. */
    public ProcessBuilder ispar(Object... arguments) {
        var builder =
                new ProcessBuilder(
                        Stream.concat(
                                        Stream.of(TestData.projectRoot().resolve("ispar")),
                                        Stream.of(arguments))
                                .map(String::valueOf)
                                .toList());
        builder.environment().put("ISPAR_HOME", file("home").toString());
        builder.environment().put("ISPAR_PASSWORD", PASSWORD);
        return builder.redirectError(Redirect.INHERIT);
    }

    public Process start(ProcessBuilder command) throws IOException {
        started.add(command.start());
        return started.getLast();
    }

    /** Runs a command with its output in a file, and gives the seconds on the wall clock. */
    public double time(ProcessBuilder command, Path output)
            throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        int exit = start(command.redirectOutput(output.toFile())).waitFor();
        require(exit == 0, command.command() + " ended with " + exit);
        return (System.nanoTime() - startNanos) / 1e9;
    }

    /** The same under GNU time, which also gives the CPU time and the most that was resident. */
    public ProcessCost cost(ProcessBuilder command, Path output)
            throws IOException, InterruptedException {
        var figures = file("time.txt");
        command.command(
                Stream.concat(
                                Stream.of("time", "-f", "%U %S %M", "-o", figures.toString()),
                                command.command().stream())
                        .toList());
        double seconds = time(command, output);
        var used =
                Stream.of(Files.readString(figures).strip().split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
        return new ProcessCost(seconds, used[0] + used[1], Math.round(used[2] * 1024 / 1e6));
    }

    public Path practiceDats() throws IOException {
        return PracticeDats.ensureBuilt(file("cache"), _ -> {});
    }

    /** Starts {@code ispar serve} in another process, and gives its address. */
    public String serve(Object... flags) throws IOException {
        var line =
                start(
                                ispar(
                                        Stream.concat(
                                                        Stream.of("serve", "--port", 0),
                                                        Stream.of(flags))
                                                .toArray()))
                        .inputReader()
                        .readLine();
        require(line != null && line.startsWith(LISTENING), "the server did not start: " + line);
        return String.valueOf(line).substring(LISTENING.length());
    }

    /** What this process holds on to, on the heap and in buffers off it. */
    public static long retainedBytes() {
        for (int i = 0; i < COLLECTIONS; i++) {
            System.gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
                + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum();
    }

    public static double percentile(double[] values, double percent) {
        return Arrays.stream(values)
                .sorted()
                .skip((long) ((values.length - 1) * percent / 100))
                .findFirst()
                .orElseThrow();
    }

    public static void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalStateException(fault);
        }
    }

    @Override
    public void close() throws IOException {
        started.forEach(process -> process.destroyForcibly().onExit().join());
        try (var files = Files.walk(folder)) {
            for (var file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
