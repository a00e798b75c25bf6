package org.ispar.commands.hosting;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.client.action.Composition;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.JsonValues;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.news.News;
import org.ispar.commands.plugin.CommandResult;
import org.ispar.commands.plugin.Panel;
import org.ispar.commands.plugin.Plugin;
import org.ispar.commands.plugin.PluginContext;
import org.ispar.commands.plugin.Settings;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.commands.text.Line;
import org.jspecify.annotations.Nullable;

/** One plugin in one session. Each call into its code has a virtual thread of its own. */
final class RunningPlugin implements PluginContext {
    private static final Duration COMMAND_TIMEOUT = Duration.ofMinutes(1);
    private static final int MAX_DEPTH = 16;

    /** How many plugins' commands are waiting for the one that this thread runs. */
    private static final ScopedValue<Integer> DEPTH = ScopedValue.newInstance();

    private final PluginLibrary.Entry entry;
    private final Plugins.Host host;
    private final List<DeclaredPanel> panels = new CopyOnWriteArrayList<>();
    private final Map<Path, Settings> settings = new ConcurrentHashMap<>();
    private volatile @Nullable Plugin plugin;

    RunningPlugin(PluginLibrary.Entry entry, Plugins.Host host) {
        this.entry = entry;
        this.host = host;
    }

    String name() {
        return entry.name();
    }

    List<DeclaredPanel> panels() {
        return panels;
    }

    /** Completes with true when it has ended, well or not. */
    CompletableFuture<Boolean> start() {
        return reported(
                "start",
                () -> {
                    var made = entry.factory().call();
                    plugin = made;
                    made.start(this);
                    return true;
                });
    }

    /** Completes with true when it has ended, well or not. */
    CompletableFuture<Boolean> stop() {
        var started = plugin;
        plugin = null;
        return reported(
                "stop",
                () -> {
                    if (started != null) {
                        started.stop();
                    }
                    return true;
                });
    }

    @Override
    public Bot bot() {
        return host.interpreter().bot();
    }

    @Override
    public void command(String usage, String summary, CommandHandler handler) {
        commandWithResult(
                usage,
                summary,
                words -> {
                    var text = Objects.requireNonNullElse(handler.run(words), "");
                    return CommandResult.of(text, text);
                });
    }

    @Override
    public void commandWithResult(String usage, String summary, ResultHandler handler) {
        var command =
                new Command(usage.strip(), summary, (_, words) -> answer(handler, words.list()));
        if (!command.name().matches("\\p{L}[\\p{L}\\p{N}_-]*")) {
            throw new IllegalArgumentException(
                    "a command's name must be a word, not '" + command.name() + "'");
        }
        host.interpreter().add(new Topic("From the plugin " + name(), command));
    }

    @Override
    public CommandResult run(String line) {
        return resultOf(host.interpreter().run(line));
    }

    @Override
    public CommandResult run(String name, List<String> words) {
        return resultOf(host.interpreter().run(name, words));
    }

    @Override
    public void panel(String title, Consumer<Panel> content) {
        panels.add(new DeclaredPanel(name(), title, content));
    }

    @Override
    public Settings settings() {
        var world = bot().world();
        if (!world.isInWorld()) {
            throw new IllegalStateException(
                    "settings are kept for each character, and none is in the world");
        }
        var file =
                host.folder()
                        .resolve(SettingsFile.fileName(host.server()))
                        .resolve(SettingsFile.fileName(world.player().name()))
                        .resolve(SettingsFile.fileName(name()) + ".json");
        return settings.computeIfAbsent(
                file, _ -> new Saved(new SettingsFile(file, host.warnings())));
    }

    @Override
    public void print(String text) {
        host.news().accept(News.fromPlugin(name(), text));
    }

    private static CommandResult resultOf(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Done done ->
                    CommandResult.of(
                            done.text().stream().map(Line::text).collect(Collectors.joining("\n")),
                            JsonValues.read(JsonLines.text(done.reply().json())));
            case Outcome.Failed failed when failed.cause() instanceof ConnectionException lost ->
                    throw lost;
            case Outcome.Failed failed ->
                    throw failed.code()
                            .map(code -> new ActionException(code, failed.error()))
                            .orElseGet(() -> new ActionException(failed.reason(), failed.error()));
        };
    }

    private Reply answer(ResultHandler handler, List<String> words) {
        int depth = DEPTH.orElse(0) + 1;
        if (depth > MAX_DEPTH) {
            throw new CommandException(
                    "Plugins' commands have called each other "
                            + MAX_DEPTH
                            + " deep. Does one call itself?");
        }
        Callable<CommandResult> code =
                () ->
                        Objects.requireNonNull(
                                ScopedValue.where(DEPTH, depth).call(() -> handler.run(words)),
                                "its command gave no result");
        try {
            var result =
                    onOwnThread(Composition.carrying(code))
                            .get(COMMAND_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
            return Reply.saying(
                    result.text(), json -> JsonValues.write(json, result.value().orElse(null)));
        } catch (ExecutionException e) {
            throw switch (e.getCause()) {
                case ActionException failure -> failure;
                case ConnectionException lost -> lost;
                case IllegalArgumentException mistake ->
                        new CommandException(String.valueOf(mistake.getMessage()));
                case null, default ->
                        new CommandException("The plugin " + name() + " failed: " + e.getCause());
            };
        } catch (TimeoutException _) {
            throw new ActionException(
                    ActionException.Reason.TIMED_OUT,
                    "The plugin "
                            + name()
                            + " has not finished after a minute. It goes on by itself.");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new ActionException(
                    ActionException.Reason.CANCELLED, "The wait was interrupted.");
        }
    }

    private CompletableFuture<Boolean> reported(String verb, Callable<Boolean> code) {
        return onOwnThread(code)
                .exceptionally(failure -> {
                    host.warnings()
                            .accept(
                                    "the plugin "
                                            + name()
                                            + " failed to "
                                            + verb
                                            + ": "
                                            + (failure instanceof InvocationTargetException
                                                    ? failure.getCause()
                                                    : failure));
                    return true;
                });
    }

    private <T> CompletableFuture<T> onOwnThread(Callable<T> code) {
        var outcome = new CompletableFuture<T>();
        Thread.ofVirtual()
                .name("plugin-" + name())
                .start(() -> {
                    try {
                        outcome.complete(code.call());
                    } catch (Throwable failure) {
                        outcome.completeExceptionally(failure);
                    }
                });
        return outcome;
    }

    private record Saved(SettingsFile file) implements Settings {
        @Override
        public Optional<String> get(String key) {
            return file.get(key);
        }

        @Override
        public void put(String key, String value) {
            file.update(values -> values.put(key, Objects.requireNonNull(value)));
        }

        @Override
        public void remove(String key) {
            file.update(values -> values.remove(key));
        }

        @Override
        public Map<String, String> all() {
            return file.all();
        }
    }
}
