package org.ispar.cli.io;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.text.MessageFormat;
import java.util.ResourceBundle;
import org.ispar.commands.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Sends the libraries' and the bots' log to standard error, a line a record. */
public final class OneLineLogging extends System.LoggerFinder {
    /** The JDK makes the one instance, so {@code --verbose} reaches it as this system property. */
    public static final String VERBOSE = "ispar.verbose";

    /** For the JDK's service loader. */
    public OneLineLogging() {}

    /** A stack trace in which no message can act on the terminal. */
    public static String traceOf(Throwable failure) {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return String.join(
                "\n",
                trace.toString().replace("\t", "    ").lines().map(SafeText::escape).toList());
    }

    @Override
    public System.Logger getLogger(String name, Module module) {
        return new Log(name);
    }

    private record Log(String getName) implements System.Logger {
        @Override
        public boolean isLoggable(Level level) {
            var least =
                    getName.startsWith("org.ispar") && Boolean.getBoolean(VERBOSE)
                            ? Level.DEBUG
                            : Level.INFO;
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
