package org.ispar.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ispar.dat.image.Pixels;
import org.ispar.fixtures.TestData;

/**
 * An Xvfb of a test's own, on a free display, with the programs that it runs there. GLFW reads its
 * display from the environment, so a window needs a process of its own.
 */
public final class VirtualDisplay implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 20;

    // Where an X window dump has its header's size, its row's length and its count of colours.
    private static final int HEADER_SIZE_AT = 0;
    private static final int ROW_BYTES_AT = 48;
    private static final int COLOR_COUNT_AT = 76;
    private static final int COLOR_BYTES = 12;

    private final Path folder;
    private final int width;
    private final int height;
    private final Deque<Process> processes = new ArrayDeque<>();
    private final Map<String, String> environment = new HashMap<>();
    private final String name;

    private VirtualDisplay(Path folder, int width, int height) throws IOException {
        this.folder = folder;
        this.width = width;
        this.height = height;
        var server =
                new ProcessBuilder(
                                "Xvfb",
                                "-displayfd",
                                "1",
                                "-nolisten",
                                "tcp",
                                "-screen",
                                "0",
                                width + "x" + height + "x24",
                                "-fbdir",
                                folder.toString())
                        .redirectError(folder.resolve("xvfb.log").toFile())
                        .start();
        processes.push(server);
        var number = server.inputReader().readLine();
        if (number == null) {
            throw new IOException(
                    "Xvfb did not start: " + Files.readString(folder.resolve("xvfb.log")));
        }
        name = ":" + number;
    }

    /**
     * Skips the test, saying so, where there is no Xvfb. The folder is for its screen and the logs.
     */
    public static VirtualDisplay start(Path folder, int width, int height) throws IOException {
        require("Xvfb");
        return new VirtualDisplay(folder, width, height);
    }

    /** Skips the test, saying so, unless a program is on the path. */
    public static void require(String program) {
        boolean isThere =
                Arrays.stream(
                                Objects.requireNonNullElse(System.getenv("PATH"), "")
                                        .split(File.pathSeparator))
                        .anyMatch(directory -> new File(directory, program).canExecute());
        if (!isThere) {
            System.err.println("Skipping a test of the window: " + program + " is not installed.");
        }
        assumeTrue(isThere, program + " is not installed");
    }

    /**
     * Starts a main class of the tests' class path on this display. What it prints goes to {@link
     * #log}.
     */
    public Process java(Class<?> main, String... arguments) throws IOException {
        var command =
                new ArrayList<>(
                        List.of(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-Xmx512m",
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "@" + TestData.projectRoot().resolve("scripts/jvm/common.args"),
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()));
        command.addAll(List.of(arguments));
        return launch(command);
    }

    /** Sets a variable for the programs that are started from now on. */
    public void setEnvironment(String variable, String value) {
        environment.put(variable, value);
    }

    /** Sends real key and mouse events, and waits until they are sent. */
    public void xdotool(String... arguments) throws IOException, InterruptedException {
        require("xdotool");
        var process =
                launch(Stream.concat(Stream.of("xdotool"), Arrays.stream(arguments)).toList());
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0)
                .as(this::log)
                .isTrue();
    }

    /** What is on the screen now. */
    public Pixels screen() throws IOException {
        var dump = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int start = dump.getInt(HEADER_SIZE_AT) + dump.getInt(COLOR_COUNT_AT) * COLOR_BYTES;
        int rowBytes = dump.getInt(ROW_BYTES_AT);
        dump.order(ByteOrder.nativeOrder());
        return Pixels.of(
                width,
                height,
                (x, y) -> 0xFF000000 | dump.getInt(start + y * rowBytes + x * Integer.BYTES));
    }

    /** All that the programs have printed. */
    public String log() {
        try {
            return Files.readString(folder.resolve("programs.log"));
        } catch (IOException e) {
            return "no log: " + e;
        }
    }

    /** Ends the programs, and then the display. */
    @Override
    public void close() {
        for (var process : processes) {
            process.destroy();
            if (process.onExit()
                    .completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join()
                    .isAlive()) {
                process.destroyForcibly();
            }
        }
    }

    private Process launch(List<String> command) throws IOException {
        var builder =
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(
                                ProcessBuilder.Redirect.appendTo(
                                        folder.resolve("programs.log").toFile()));
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment()
                .putAll(
                        Map.of(
                                "DISPLAY",
                                name,
                                "ALSOFT_DRIVERS",
                                "null",
                                "XDG_SESSION_TYPE",
                                "x11"));
        builder.environment().putAll(environment);
        var process = builder.start();
        processes.push(process);
        return process;
    }
}
