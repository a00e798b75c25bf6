package org.ispar.cli.report;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ispar.cli.io.Host;
import org.ispar.cli.io.Streams;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.text.SafeText;
import org.ispar.core.files.FileFailures;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ispar bug-report}: text, so that the user can read all of it before passing it on. */
@Command(
        description =
                "Print what a bug report needs: versions, the system, plugins and the end of the log. It sends nothing, and holds no password.",
        footerHeading = "%nExamples:%n",
        footer = {"  ispar bug-report > report.txt", "  ispar bug-report --dats ~/ac"})
public final class BugReportCommand implements Runnable {
    private static final int LOG_LINES = 300;

    private final Streams streams;
    private final String version;

    @Option(
            names = "--dats",
            paramLabel = "DIR",
            description = "Also say which DAT files these are.")
    @Nullable Path dats;

    public BugReportCommand(Streams streams, String version) {
        this.streams = streams;
        this.version = version;
    }

    @Override
    public void run() {
        var settings = streams.folders().settings();
        streams.out().println("# Ispar bug report, schema 1");
        section(
                "What I did, what I expected, and what happened",
                List.of("(Please write it here.)"));
        section("System", system());
        section("Settings in " + settings, namesIn(settings));
        section("Plugins", namesIn(settings.resolve("plugins")));
        if (dats != null) {
            section("DAT files", datFiles(dats));
        }
        section("The end of " + streams.log().file(), endOfLog());
    }

    private List<String> system() {
        var runtime = Runtime.getRuntime();
        return List.of(
                version + (Host.IS_NATIVE_LAUNCHER ? ", by its native launcher" : ""),
                "Java "
                        + properties("java.runtime.version", "java.vendor")
                        + (ModuleLayer.boot().findModule("jdk.compiler").isPresent()
                                ? ""
                                : ", with no compiler"),
                "Java's options: " + String.join(" ", javaOptions()),
                properties("os.name", "os.version", "os.arch"),
                runtime.availableProcessors()
                        + " cores, and a heap of at most "
                        + (runtime.maxMemory() >> 20)
                        + " MiB",
                "Locale "
                        + Locale.getDefault().toLanguageTag()
                        + ", encoding "
                        + properties("native.encoding"));
    }

    private static String properties(String... names) {
        return String.join(
                " ", Stream.of(names).map(name -> System.getProperty(name, "?")).toList());
    }

    /** A property or an agent's argument may be a secret, so only numbers are left as values. */
    private static List<String> javaOptions() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .map(option ->
                        option.matches("-XX:\\w+=\\d+\\w?") ? option : option.split("=", 2)[0])
                .toList();
    }

    private static List<String> namesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName())).sorted().toList();
        } catch (IOException e) {
            return List.of("can't be listed: " + FileFailures.reason(e));
        }
    }

    private static List<String> datFiles(Path folder) {
        try {
            var opened = Dats.open(folder);
            var lines = new ArrayList<String>();
            for (var file : opened.files()) {
                lines.add(
                        file.path().getFileName()
                                + ": "
                                + Files.size(file.path())
                                + " bytes, "
                                + opened.iteration(file.kind()));
            }
            return lines;
        } catch (DatException | IOException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    private List<String> endOfLog() {
        var lines = new ArrayList<String>();
        for (var file : List.of(streams.log().olderFile(), streams.log().file())) {
            try {
                if (Files.exists(file)) {
                    lines.addAll(
                            new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                                    .lines()
                                    .toList());
                }
            } catch (IOException e) {
                lines.add("can't read " + file + ": " + FileFailures.reason(e));
            }
        }
        return lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size());
    }

    private void section(String title, List<String> lines) {
        streams.out().println();
        streams.out().println("## " + shareable(title));
        (lines.isEmpty() ? List.of("(nothing)") : lines)
                .forEach(line -> streams.out().println("    " + shareable(line)));
    }

    /** The home folder's name is often the user's own. */
    private String shareable(String line) {
        var home = UserFolders.home();
        return SafeText.escape(
                home.isAbsolute() && home.getNameCount() > 0
                        ? line.replace(home.toString(), "~")
                        : line);
    }
}
