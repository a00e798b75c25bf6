package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.ConnectionException;
import org.ispar.client.Ispar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program that knows only the client, in a JVM of its own. */
class PracticeServiceTest {
    private static final List<String> CLASS_PATH =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    private static final String PRACTICE = "org.ispar.practice";
    private static final String CLIENT = "org.ispar.client";

    @TempDir Path folder;

    /** The program. */
    public static final class Connects {
        private Connects() {}

        public static void main(String[] arguments) {
            try (var bot = Ispar.connect()) {
                System.out.println("in the world: " + bot.world().isInWorld());
            } catch (ConnectionException e) {
                System.out.println(e.reason() + ": " + e.getMessage());
            }
        }
    }

    @Test
    void getsThePracticeWorldOnTheClassPath() throws Exception {
        assertThat(run("--class-path", join(CLASS_PATH))).contains("in the world: true");
    }

    @Test
    void getsThePracticeWorldOnTheModulePath() throws Exception {
        assertThat(runWithModules(CLIENT, PRACTICE)).contains("in the world: true");
    }

    @Test
    void isToldWhatIsMissingWithoutThePracticeWorld() throws Exception {
        assertThat(runWithModules(CLIENT))
                .contains(
                        "LOCAL_FAILURE: no server is named, and the practice world is not installed",
                        "org.ispar:practice");
    }

    /** Only the client is a root, so the practice world has to be found as a service. */
    private String runWithModules(String... names) throws Exception {
        var finder =
                ModuleFinder.compose(
                        CLASS_PATH.stream()
                                .map(Path::of)
                                .filter(PracticeServiceTest::isModule)
                                .map(ModuleFinder::of)
                                .toArray(ModuleFinder[]::new));
        var modules =
                Stream.of(names)
                        .flatMap(name -> withRequired(name, finder))
                        .map(module -> Path.of(module.location().orElseThrow()).toString())
                        .distinct()
                        .toList();
        // An IDE keeps a module's resources in a folder apart from its classes.
        var resources =
                CLASS_PATH.stream()
                        .filter(entry ->
                                Files.isDirectory(Path.of(entry, "org/ispar/practice/worldfile")))
                        .filter(entry -> !isModule(Path.of(entry)))
                        .toList();
        var program =
                Path.of(Connects.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        var options =
                new ArrayList<>(
                        List.of(
                                "--module-path",
                                join(modules),
                                "--add-modules",
                                CLIENT,
                                "--class-path",
                                program.toString()));
        if (!resources.isEmpty()) {
            options.addAll(List.of("--patch-module", PRACTICE + "=" + join(resources)));
        }
        return run(options.toArray(String[]::new));
    }

    private static boolean isModule(Path entry) {
        return Files.isRegularFile(entry) || Files.exists(entry.resolve("module-info.class"));
    }

    private static Stream<ModuleReference> withRequired(String name, ModuleFinder finder) {
        return finder.find(name).stream()
                .flatMap(module ->
                        Stream.concat(
                                Stream.of(module),
                                module.descriptor().requires().stream()
                                        .filter(required ->
                                                !required.modifiers()
                                                        .contains(Requires.Modifier.STATIC))
                                        .flatMap(required ->
                                                withRequired(required.name(), finder))));
    }

    private String run(String... options) throws Exception {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        command.addAll(List.of(options));
        command.add(Connects.class.getName());
        var output = folder.resolve("output");
        var process =
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(output.toFile())
                        .start();
        try {
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(output);
    }

    private static String join(List<String> entries) {
        return String.join(File.pathSeparator, entries);
    }
}
