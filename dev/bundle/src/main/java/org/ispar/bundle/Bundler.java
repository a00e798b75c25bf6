package org.ispar.bundle;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import org.ispar.bundle.BundlePlatform.Os;

/**
 * Turns the unpacked archive into a bundle, with a runtime, a native launcher and a start-up cache.
 */
final class Bundler {
    /** A bot may use all of Java SE, and is compiled on the spot. */
    private static final String MODULES =
            "java.se,jdk.compiler,jdk.zipfs,jdk.unsupported,jdk.charsets,jdk.management,jdk.net,jdk.httpserver";

    /** Any time will do that a zip file can hold exactly. */
    private static final FileTime JAR_TIME = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

    private final BundlePlatform platform;
    private final Os os;
    private final String version;
    private final Path folder;
    private final Path work;

    Bundler(BundlePlatform platform, String version, Path folder, Path work) {
        this.platform = platform;
        this.os = platform.os();
        this.version = version;
        this.folder = folder;
        this.work = work;
    }

    void addRuntime() throws IOException, InterruptedException {
        var libraries = Files.move(folder.resolve("lib"), work.resolve("lib"));
        for (var jar : FileTrees.list(libraries)) {
            if (!platform.needs(String.valueOf(jar.getFileName()))) {
                Files.delete(jar);
            }
        }
        var input = Files.createDirectory(work.resolve("input"));
        writeMainJar(input.resolve("ispar.jar"), libraries);
        var runtime = work.resolve("runtime");
        tool(
                "jlink",
                List.of(
                        "--add-modules",
                        MODULES,
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        runtime.toString()));
        var image = work.resolve("image");
        tool("jpackage", jpackageArguments(input, runtime, icon(libraries), image));
        FileTrees.merge(os == Os.MACOS ? image : image.resolve(os.launcher), folder);

        var app = folder.resolve(os.app);
        Files.setLastModifiedTime(app.resolve("ispar.jar"), JAR_TIME);
        for (var jar : FileTrees.list(Files.move(libraries, app.resolve("lib")))) {
            Files.setLastModifiedTime(jar, JAR_TIME);
        }
        trainCache(app);
        if (os == Os.WINDOWS) {
            // Else the launcher starts itself again, with its arguments quoted anew.
            var settings = app.resolve(os.launcher + ".cfg");
            Files.writeString(
                    settings,
                    Files.readString(settings)
                            .replace("[Application]", "[Application]\r\nwin.norestart=true"));
        }
        if (os == Os.MACOS) {
            // What was added has broken jpackage's own seal.
            run(
                    List.of(
                            "codesign",
                            "--force",
                            "--deep",
                            "--sign",
                            "-",
                            folder.resolve("Ispar.app").toString()));
        }
    }

    /**
     * It only lists the others. The cache needs them in one order, which a wildcard doesn't give.
     */
    private static void writeMainJar(Path jar, Path libraries) throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        var names =
                FileTrees.list(libraries).stream()
                        .map(library -> "lib/" + library.getFileName())
                        .toList();
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", names));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    private Path icon(Path libraries) throws IOException {
        try (var window =
                FileSystems.newFileSystem(libraries.resolve("window-" + version + ".jar"))) {
            var png = Files.readAllBytes(window.getPath("org/ispar/window/app/icon.png"));
            return switch (os) {
                case LINUX -> Files.write(work.resolve("icon.png"), png);
                case WINDOWS -> Files.write(work.resolve("icon.ico"), IconFormats.ico(png));
                case MACOS -> Files.write(work.resolve("icon.icns"), IconFormats.icns(png));
            };
        }
    }

    private List<String> jpackageArguments(Path input, Path runtime, Path icon, Path image)
            throws IOException {
        var arguments = new ArrayList<>(List.of("--type", "app-image", "--name", os.launcher));
        arguments.addAll(
                List.of("--description", "Ispar", "--vendor", "Ispar", "--icon", icon.toString()));
        arguments.addAll(List.of("--main-jar", "ispar.jar", "--main-class", "org.ispar.cli.Main"));
        arguments.addAll(
                List.of("--input", input.toString(), "--runtime-image", runtime.toString()));
        arguments.addAll(List.of("--dest", image.toString()));
        arguments.addAll(
                switch (os) {
                    case LINUX -> List.of("--app-version", version);
                    case WINDOWS -> List.of("--app-version", version, "--win-console");
                    // There a version can't begin with 0.
                    case MACOS -> List.of("--mac-package-identifier", "org.ispar");
                });
        var options = options("common", "cache-use");
        options.add("-XX:AOTCache=$APPDIR/start.aot");
        if (os == Os.MACOS) {
            options.addAll(options("macos"));
        }
        options.forEach(option -> arguments.addAll(List.of("--java-options", option)));
        return arguments;
    }

    private void trainCache(Path app) throws IOException, InterruptedException {
        var command = new ArrayList<String>();
        command.add(folder.resolve(os.runtime).resolve("bin/java").toString());
        command.addAll(options("common", "cache-portable"));
        command.add("-XX:AOTCacheOutput=" + app.resolve("start.aot"));
        command.addAll(List.of("-cp", app.resolve("ispar.jar").toString()));
        command.addAll(
                List.of("org.ispar.cli.StartupTraining", work.resolve("rehearsal").toString()));
        run(command);
        // The JVM makes it read-only, and on Windows that is a nuisance to delete.
        var _ = app.resolve("start.aot").toFile().setWritable(true);
    }

    private List<String> options(String... names) throws IOException {
        var options = new ArrayList<String>();
        for (var name : names) {
            var file = folder.resolve("scripts/jvm/" + name + ".args");
            if (Files.exists(file)) {
                Files.readAllLines(file).stream()
                        .filter(line -> line.startsWith("-"))
                        .forEach(options::add);
            }
        }
        return options;
    }

    private static void tool(String name, List<String> arguments) throws IOException {
        var tool =
                ToolProvider.findFirst(name)
                        .orElseThrow(() -> new IOException("this JDK has no " + name));
        if (tool.run(System.err, System.err, arguments.toArray(String[]::new)) != 0) {
            throw new IOException(name + " failed, as shown above");
        }
    }

    private void run(List<String> command) throws IOException, InterruptedException {
        var log = work.resolve("last-command.log");
        var process =
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start();
        if (process.waitFor() != 0) {
            throw new IOException(command.getFirst() + " failed; see " + log);
        }
    }
}
