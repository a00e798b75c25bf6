package org.ispar.cli.io;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.text.MessageFormat;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import org.ispar.client.runtime.PasswordHider;
import org.ispar.commands.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Sends the libraries' and the bots' log to standard error, a line a record. */
public final class OneLineLogging extends System.LoggerFinder implements PasswordHider {
    /** The JDK makes the one instance, so {@code --verbose} reaches it as this system property. */
    public static final String VERBOSE = "ispar.verbose";

    private volatile @Nullable LogFile file;

    /** For the JDK's service loader. */
    public OneLineLogging() {}

    /** Has the process's records kept in a log too, with the details that are not shown. */
    public static void keepIn(LogFile file) {
        if (getLoggerFinder() instanceof OneLineLogging ours) {
            ours.file = file;
        }
    }

    /** A stack trace in which no message can act on the terminal. */
    public static String traceOf(Throwable failure) {
        return traceOf(failure, UnaryOperator.identity());
    }

    /** The same, after a change to the text as it was written. */
    static String traceOf(Throwable failure, UnaryOperator<String> change) {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return String.join(
                "\n",
                change.apply(trace.toString())
                        .replace("\t", "    ")
                        .lines()
                        .map(SafeText::escape)
                        .toList());
    }

    @Override
    public void hide(String password) {
        var kept = file;
        if (kept != null) {
            kept.hide(password);
        }
    }

    @Override
    public System.Logger getLogger(String name, Module module) {
        return new Log(name);
    }

    private final class Log implements System.Logger {
        private final String name;

        Log(String name) {
            this.name = name;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isLoggable(Level level) {
            var least = name.startsWith("org.ispar") ? Level.DEBUG : Level.INFO;
            return level.getSeverity() >= least.getSeverity();
        }

        @Override
        public void log(
                Level level,
                @Nullable ResourceBundle bundle,
                @Nullable String message,
                @Nullable Throwable failure) {
            if (!isLoggable(level)) {
                return;
            }
            var kept = file;
            if (kept != null) {
                kept.add((level == Level.WARNING ? "warning: " : "") + message, failure);
            }
            if (level == Level.DEBUG && !Boolean.getBoolean(VERBOSE)) {
                return;
            }
            var prefix = level == Level.WARNING ? "ispar: warning: " : "ispar: ";
            var line = prefix + SafeText.escape(message + (failure == null ? "" : ": " + failure));
            System.err.println(
                    failure != null && Boolean.getBoolean(VERBOSE)
                            ? line + "\n" + traceOf(failure)
                            : line);
        }

        @Override
        public void log(
                Level level,
                @Nullable ResourceBundle bundle,
                @Nullable String format,
                Object @Nullable ... values) {
            if (isLoggable(level)) {
                log(
                        level,
                        bundle,
                        format == null || values == null || values.length == 0
                                ? format
                                : MessageFormat.format(format, values),
                        (Throwable) null);
            }
        }
    }
}
