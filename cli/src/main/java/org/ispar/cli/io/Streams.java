package org.ispar.cli.io;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.cli.windows.WindowsConsole;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.text.SafeText;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** A command's surroundings: results go to {@link #out}, and all else to {@link #err}. */
public final class Streams {
    public static final String PASSWORD_VARIABLE = "ISPAR_PASSWORD";

    private static final int OUT_BUFFER_BYTES = 1 << 16;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final InputStream in;
    private final BarLine barLine;
    private final WatchedOutput watched;
    private final PrintStream out;
    private final PrintStream err;
    private final Map<String, String> environment;
    private final Predicate<SystemStream> isTerminal;
    private final LogFile log = new LogFile(() -> folders().cache());

    private Streams(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Map<String, String> environment,
            Predicate<SystemStream> isTerminal) {
        this.in = in;
        this.barLine = new BarLine(err);
        this.watched =
                new WatchedOutput(barLine.beside(out, () -> isTerminal.test(SystemStream.Output)));
        this.out =
                new PrintStream(
                        new BufferedOutputStream(watched, OUT_BUFFER_BYTES),
                        false,
                        StandardCharsets.UTF_8);
        this.err = new PrintStream(barLine.beside(err, () -> true), true, StandardCharsets.UTF_8);
        this.environment = environment;
        this.isTerminal = isTerminal;
        variable(PASSWORD_VARIABLE).ifPresent(log::hide);
    }

    /** The process's own. */
    public static Streams ofProcess() {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        if (Host.IS_WINDOWS) {
            var console = new WindowsConsole();
            out = console.out();
            System.setErr(new PrintStream(console.err(), true, StandardCharsets.UTF_8));
        }
        return new Streams(System.in, out, System.err, System.getenv(), Streams::isSystemTerminal);
    }

    /** Pipes, none of which is a terminal. */
    public static Streams of(
            InputStream in, OutputStream out, OutputStream err, Map<String, String> environment) {
        return new Streams(in, out, err, environment, _ -> false);
    }

    public InputStream in() {
        return in;
    }

    /**
     * Standard input as text: UTF-8, or the UTF-16 that Windows announces with a byte order mark.
     */
    public BufferedReader text() {
        try {
            var source = new PushbackInputStream(in, 3);
            return new BufferedReader(new InputStreamReader(source, takeByteOrderMark(source)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Buffered: flush it where somebody may be waiting. {@code checkError} tells that the reader
     * has gone.
     */
    public PrintStream out() {
        return out;
    }

    /** For a user's program to print to: each line goes out at once, and a failure is noticed. */
    public PrintStream programOut() {
        var stopping =
                new FilterOutputStream(watched) {
                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        try {
                            watched.write(bytes, offset, length);
                        } catch (IOException _) {
                            throw giveUp();
                        }
                    }
                };
        return new PrintStream(stopping, true, StandardCharsets.UTF_8);
    }

    /** For a bot or a script that stops half-way since nobody reads it. That is a failure. */
    public OutputLost giveUp() {
        watched.workIsLost();
        return new OutputLost();
    }

    /** Why results were lost, unless they weren't or their reader merely left. */
    public Optional<String> outputProblem() {
        out.flush();
        return watched.problem();
    }

    public PrintStream err() {
        return err;
    }

    public void warn(String message) {
        error("warning: " + message);
    }

    /** One line on standard error, after the results so far, and in the log. */
    public void error(String message) {
        error(message, null);
    }

    /** The same, with the cause's stack trace in the log. */
    public void error(String message, @Nullable Throwable cause) {
        log.add(message, cause);
        mistake(message);
    }

    /** An error that may quote what the user typed, and so a password: it stays out of the log. */
    public void mistake(String message) {
        out.flush();
        err.println("ispar: " + SafeText.escape(message));
    }

    /**
     * The same for a message with a list. Later lines are indented, so none passes for a message.
     */
    public void errorOfLines(String message) {
        mistake(message.lines().findFirst().orElse(""));
        message.lines().skip(1).forEach(line -> err.println("  " + SafeText.escape(line.strip())));
    }

    public LogFile log() {
        return log;
    }

    /** The user's, or those that the environment names. */
    public UserFolders folders() {
        return variable("ISPAR_HOME").map(UserFolders::under).orElseGet(UserFolders::ofThisUser);
    }

    /** An environment variable that is set and not empty. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Whether a person is typing and reading. */
    public boolean isInteractive() {
        return isTerminal.test(SystemStream.Input) && isTerminal.test(SystemStream.Output);
    }

    /** Asks without echo, if input is a terminal. The question goes to standard error. */
    public Optional<String> askSecret(String question) {
        if (!isTerminal.test(SystemStream.Input)) {
            return Optional.empty();
        }
        try (var terminal =
                TerminalBuilder.builder()
                        .system(true)
                        .provider("ffm")
                        .systemOutput(TerminalBuilder.SystemOutput.SysErrOrSysOut)
                        .dumb(true)
                        .build()) {
            var reader =
                    LineReaderBuilder.builder()
                            .terminal(terminal)
                            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                            .build();
            return Optional.of(reader.readLine(SafeText.escape(question).replace("%", "%%"), '\0'));
        } catch (IOException | EndOfFileException | UserInterruptException e) {
            return Optional.empty();
        }
    }

    /** Whether results may be coloured. */
    public boolean isColoured() {
        return variable("NO_COLOR").isEmpty()
                && !variable("TERM").orElse("").equals("dumb")
                && isTerminal.test(SystemStream.Output);
    }

    BarLine barLine() {
        return barLine;
    }

    boolean showsProgress() {
        return isTerminal.test(SystemStream.Error);
    }

    private static Charset takeByteOrderMark(PushbackInputStream source) throws IOException {
        int first = source.read();
        if (first < 0) {
            return StandardCharsets.UTF_8;
        }
        source.unread(first);
        for (var charset :
                List.of(
                        StandardCharsets.UTF_8,
                        StandardCharsets.UTF_16LE,
                        StandardCharsets.UTF_16BE)) {
            var mark = BYTE_ORDER_MARK.getBytes(charset);
            if (mark[0] == (byte) first) {
                var start = source.readNBytes(mark.length);
                if (Arrays.equals(start, mark)) {
                    return charset;
                }
                source.unread(start);
            }
        }
        return StandardCharsets.UTF_8;
    }

    private static boolean isSystemTerminal(SystemStream stream) {
        // Asking loads native code, which costs a tenth of a second; on Linux a pipe or a file
        // shows at once.
        var descriptor =
                Path.of(
                        "/proc/self/fd/"
                                + switch (stream) {
                                    case Input -> 0;
                                    case Output -> 1;
                                    case Error -> 2;
                                });
        try {
            if (Files.isSymbolicLink(descriptor)
                    && !Files.readSymbolicLink(descriptor)
                            .toString()
                            .matches("/dev/(pts/|tty|console).*")) {
                return false;
            }
            return TerminalProvider.load("ffm").isSystemStream(stream);
        } catch (IOException e) {
            return false;
        }
    }
}
