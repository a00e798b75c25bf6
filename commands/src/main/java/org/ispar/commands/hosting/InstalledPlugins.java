package org.ispar.commands.hosting;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.news.News;
import org.jspecify.annotations.Nullable;

/**
 * The user's plugins, which are loaded when they are first wanted, once for all sessions. Any
 * thread may use it.
 */
public final class InstalledPlugins {
    private final Path settings;
    private final Consumer<String> warnings;
    private @Nullable PluginLibrary library;

    /** Those of a settings folder. */
    public InstalledPlugins(Path settings, Consumer<String> warnings) {
        this.settings = settings;
        this.warnings = warnings;
    }

    /** Starts them on a bot that has logged in. */
    public Plugins start(Interpreter interpreter, ConnectOptions options, Consumer<News> news) {
        return Plugins.start(
                library(),
                new Plugins.Host(
                        interpreter,
                        settings.resolve("characters"),
                        options.server().orElse("practice"),
                        news,
                        warnings));
    }

    private synchronized PluginLibrary library() {
        if (library == null) {
            library = PluginLibrary.in(settings.resolve("plugins"), warnings);
        }
        return library;
    }
}
