package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.fixtures.TestData;

/**
 * A machine in a folder, for the real scripts: it has the shell's tools, but no Java and no Maven.
 */
final class BareMachine {
    private static final String TOOLS =
            "sh awk cat cp curl cut date dirname find grep gzip ln mkdir mv readlink rm sed sha256sum sha512sum shasum sleep tar tr uname wget";

    final Map<String, String> environment = new HashMap<>();
    private final Path folder;

    BareMachine(Path folder) throws IOException {
        this.folder = folder;
        var bin = Files.createDirectory(folder.resolve("bin"));
        for (var tool : TOOLS.split(" ")) {
            for (var place : System.getenv("PATH").split(":", -1)) {
                var found = Path.of(place, tool).toAbsolutePath();
                if (Files.isExecutable(found) && !Files.exists(bin.resolve(tool))) {
                    script("bin/" + tool, "exec '" + found + "' \"$@\"");
                }
            }
        }
        environment.put("PATH", bin.toString());
        environment.put("HOME", folder.toString());
    }

    /** Copies the project's scripts, blind to the places where this machine has its own Java. */
    void copyScriptsTo(Path root) throws IOException {
        var project = TestData.projectRoot();
        try (var files = Files.walk(project.resolve("scripts"))) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                var copy = root.resolve(project.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.writeString(
                        copy,
                        Files.readString(file)
                                .replaceAll(" /(usr|opt|Library)/", " /nonexistent/"));
            }
        }
    }

    void script(String name, String body) throws IOException {
        var file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(
                        Files.writeString(file, "#!/bin/sh\n" + body + "\n")
                                .toFile()
                                .setExecutable(true))
                .isTrue();
    }

    /** A Java in a folder, whose programs all have this body. */
    void java(String name, String version, String body, String... programs) throws IOException {
        for (var program : programs) {
            script(name + "/bin/" + program, body);
        }
        Files.writeString(
                folder.resolve(name + "/release"),
                "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"" + version + "\"\n");
    }

    Invocation run(String... command) throws IOException, InterruptedException {
        var input = Files.writeString(folder.resolve("input"), "typed\n");
        var builder =
                new ProcessBuilder(List.of(command))
                        .directory(folder.toFile())
                        .redirectInput(input.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        var process = builder.start();
        var out = process.inputReader().readAllAsString();
        var err = process.errorReader().readAllAsString();
        return new Invocation(process.waitFor(), out, err);
    }
}
