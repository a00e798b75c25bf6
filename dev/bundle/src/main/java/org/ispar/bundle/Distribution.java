package org.ispar.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Fills {@code target/dist} with the archive, the bundle for this system and the library jars. */
public final class Distribution {
    private Distribution() {}

    /** The one argument is the checkout. */
    public static void main(String[] arguments) throws InterruptedException {
        try {
            make(Path.of(arguments[0]).toAbsolutePath().normalize());
        } catch (IOException e) {
            System.err.println("ispar: can't make the bundle: " + e);
            System.exit(1);
        }
    }

    private static void make(Path root) throws IOException, InterruptedException {
        var version = Distribution.class.getPackage().getImplementationVersion();
        var dist = FileTrees.emptied(root.resolve("target/dist"));
        var archiveName = "ispar-" + version + ".zip";
        var archive =
                Files.copy(
                        root.resolve("cli/target/quick/" + archiveName), dist.resolve(archiveName));
        copyLibraries(root, version, Files.createDirectory(dist.resolve("libraries")));

        var platform =
                BundlePlatform.of(System.getProperty("os.name"), System.getProperty("os.arch"));
        var work = FileTrees.emptied(root.resolve("target/bundle"));
        FileTrees.unzip(archive, work);
        var name = "ispar-" + version + "-" + platform.name();
        var folder = Files.move(work.resolve("ispar-" + version), work.resolve(name));
        new Bundler(platform, version, folder, work).addRuntime();
        FileTrees.zip(folder, dist.resolve(name + ".zip"));
        FileTrees.list(dist).forEach(System.out::println);
    }

    /** A library is a Java module. One that exports nothing to everyone has no Javadoc. */
    private static void copyLibraries(Path root, String version, Path to) throws IOException {
        for (var module : FileTrees.list(root)) {
            if (Files.exists(module.resolve("src/main/java/module-info.java"))) {
                var glob = module.getFileName() + "-" + version + "{,-sources,-javadoc}.jar";
                try (var jars = Files.newDirectoryStream(module.resolve("target/quick"), glob)) {
                    for (var jar : jars) {
                        Files.copy(jar, to.resolve(jar.getFileName()));
                    }
                }
            }
        }
    }
}
