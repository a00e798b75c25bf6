package org.ispar.commands.hosting;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.news.News;

/** The plugins of one session. */
public final class Plugins implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    /**
     * What plugins have of their host.
     *
     * @param folder where their settings are kept
     * @param server tells this server's characters from another's of the same name
     */
    public record Host(
            Interpreter interpreter,
            Path folder,
            String server,
            Consumer<News> news,
            Consumer<String> warnings) {}

    private final List<RunningPlugin> running;
    private final Consumer<String> warnings;

    private Plugins(List<RunningPlugin> running, Consumer<String> warnings) {
        this.running = running;
        this.warnings = warnings;
    }

    /** Starts them all at once, and waits a little for them. */
    public static Plugins start(PluginLibrary library, Host host) {
        var plugins =
                new Plugins(
                        library.entries().stream()
                                .map(entry -> new RunningPlugin(entry, host))
                                .toList(),
                        host.warnings());
        plugins.forAll("starting", RunningPlugin::start);
        return plugins;
    }

    /** Those declared so far. */
    public List<DeclaredPanel> panels() {
        return running.stream().flatMap(plugin -> plugin.panels().stream()).toList();
    }

    @Override
    public void close() {
        forAll("stopping", RunningPlugin::stop);
    }

    private void forAll(String doing, Function<RunningPlugin, CompletableFuture<Boolean>> step) {
        var steps =
                running.stream()
                        .map(plugin ->
                                step.apply(plugin)
                                        .completeOnTimeout(
                                                false, TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                                        .thenAccept(inTime -> {
                                            if (!inTime) {
                                                warnings.accept(
                                                        "the plugin "
                                                                + plugin.name()
                                                                + " is still "
                                                                + doing
                                                                + " after "
                                                                + TIMEOUT.toSeconds()
                                                                + " s; going on without waiting for it.");
                                            }
                                        }))
                        .toList();
        steps.forEach(CompletableFuture::join);
    }
}
