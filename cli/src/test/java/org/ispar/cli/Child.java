package org.ispar.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command in a process of its own, which can really be killed. */
public final class Child implements AutoCloseable {
    private final Process process;

    Child(String... arguments) throws IOException {
        this(256, arguments);
    }

    Child(int heapMebibytes, String... arguments) throws IOException {
        this(Main.class, heapMebibytes, arguments);
    }

    public Child(Class<?> main, int heapMebibytes, String... arguments) throws IOException {
        process = builder(main, heapMebibytes, arguments).redirectErrorStream(true).start();
    }

    static ProcessBuilder builder(Class<?> main, int heapMebibytes, String... arguments) {
        var command =
                new ArrayList<>(
                        List.of(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-Xmx" + heapMebibytes + "m",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    public void type(String line) throws IOException {
        process.outputWriter().append(line).append('\n').flush();
    }

    /** Reads up to the first line that has the text. */
    public String lineWith(String text) {
        return process.inputReader()
                .lines()
                .filter(line -> line.contains(text))
                .findFirst()
                .orElseThrow();
    }

    public long pid() {
        return process.pid();
    }

    public int awaitExit() throws InterruptedException {
        return process.waitFor();
    }

    /** Ends it as Ctrl-C would, and waits. Its input stays open. */
    void interrupt() {
        process.toHandle().destroy();
        process.onExit().join();
    }

    /** Gives it no chance to flush or to say goodbye. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
