package org.ispar.commands.hosting;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import org.ispar.commands.plugin.Plugin;
import org.ispar.commands.source.CompiledSource;
import org.ispar.commands.source.SourceException;
import org.ispar.core.files.FileFailures;

/** The plugins of a folder, compiled or loaded once for any number of sessions. */
public record PluginLibrary(List<Entry> entries) {
    /** One plugin, known by its class's simple name. */
    public record Entry(String name, Callable<Plugin> factory) {}

    /** A file that can't be used gets a warning, and the others are still loaded. */
    public static PluginLibrary in(Path folder, Consumer<String> warnings) {
        var entries = new ArrayList<Entry>();
        for (var file : filesIn(folder, warnings)) {
            try {
                var types = typesIn(file);
                if (types.isEmpty()) {
                    warnings.accept(
                            file
                                    + " holds no plugin: a source file needs a class that implements Plugin, and a jar must name one in META-INF/services/"
                                    + Plugin.class.getName()
                                    + ".");
                }
                types.forEach(
                        type -> entries.add(new Entry(type.getSimpleName(), () -> create(type))));
            } catch (SourceException e) {
                e.details().forEach(warnings);
                warnings.accept("a plugin is left out: " + e.getMessage());
            } catch (IOException | ServiceConfigurationError | LinkageError | SecurityException e) {
                warnings.accept("a plugin is left out: " + file + " can't be loaded: " + e);
            }
        }
        return new PluginLibrary(List.copyOf(entries));
    }

    private static List<Path> filesIn(Path folder, Consumer<String> warnings) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var files = Files.list(folder)) {
            // Editors and macOS leave hidden files beside the real ones.
            return files.filter(file -> nameOf(file).matches("[^.].*\\.(jar|java)"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            warnings.accept("can't list the plugins in " + folder + ": " + FileFailures.reason(e));
            return List.of();
        }
    }

    private static List<Class<? extends Plugin>> typesIn(Path file)
            throws IOException, SourceException {
        if (nameOf(file).endsWith(".java")) {
            return CompiledSource.of(file).load().stream()
                    .filter(Plugin.class::isAssignableFrom)
                    .<Class<? extends Plugin>>map(type -> type.asSubclass(Plugin.class))
                    .toList();
        }
        // A class loader would pass over a damaged jar with no error.
        new JarFile(file.toFile()).close();
        // Never closed: a plugin may load more of its classes for as long as the process lives.
        var loader =
                new URLClassLoader(new URL[] {file.toUri().toURL()}, Plugin.class.getClassLoader());
        return ServiceLoader.load(Plugin.class, loader).stream()
                .<Class<? extends Plugin>>map(ServiceLoader.Provider::type)
                .toList();
    }

    private static Plugin create(Class<? extends Plugin> type) throws ReflectiveOperationException {
        var constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
