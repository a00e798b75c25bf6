package org.ispar.commands.source;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.commands.plugin.Plugin;

/** A bot in one source file, with any {@code main} that Java's own launcher would take. */
public final class BotProgram {
    private final CompiledSource source;
    private final Method main;

    private BotProgram(CompiledSource source, Method main) {
        this.source = source;
        this.main = main;
    }

    public static BotProgram compile(Path file) throws SourceException {
        var source = CompiledSource.of(file);
        var classes = source.load();
        var main =
                classes.stream()
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .filter(BotProgram::isMain)
                        .max(Comparator.comparingInt(Method::getParameterCount))
                        .orElseThrow(() ->
                                new SourceException(
                                        classes.stream().anyMatch(Plugin.class::isAssignableFrom)
                                                ? file
                                                        + " is a plugin, not a bot. Put it in the folder 'plugins' of Ispar's settings, as docs/plugins.md says."
                                                : file
                                                        + " has no main method. Add: void main() { ... }",
                                        List.of()));
        main.setAccessible(true);
        return new BotProgram(source, main);
    }

    /**
     * Runs {@code main} on this thread, and throws what it throws. Several threads may, each on an
     * instance of its own.
     */
    public void run(List<String> arguments) throws Exception {
        try {
            var values =
                    main.getParameterCount() == 0
                            ? new Object[0]
                            : new Object[] {arguments.toArray(String[]::new)};
            if (Modifier.isStatic(main.getModifiers())) {
                main.invoke(null, values);
            } else {
                var constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                main.invoke(constructor.newInstance(), values);
            }
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }

    /** What {@link #run} threw, with the bot's own line, in a sentence. */
    public String describe(Throwable thrown) {
        var failure =
                thrown instanceof InvocationTargetException && thrown.getCause() != null
                        ? thrown.getCause()
                        : thrown;
        boolean hasClearMessage =
                failure instanceof ActionException || failure instanceof ConnectionException;
        return describe(failure, String.valueOf(hasClearMessage ? failure.getMessage() : failure));
    }

    /** The same, with the caller's words for the failure. */
    public String describe(Throwable thrown, String cause) {
        return source.placeOf(thrown) + ": " + cause;
    }

    private static boolean isMain(Method method) {
        var parameters = List.of(method.getParameterTypes());
        return method.getName().equals("main")
                && !Modifier.isPrivate(method.getModifiers())
                && (parameters.isEmpty() || parameters.equals(List.of(String[].class)));
    }
}
