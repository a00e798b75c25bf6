package org.ispar.cli.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.ispar.commands.line.Completion;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.SafeText;
import org.ispar.commands.text.Tone;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A prompt with history and completion, above which events are printed. */
final class PromptIo implements ConsoleIo {
    private final Interpreter interpreter;
    private final boolean coloured;
    private final Terminal terminal;
    private final LineReader reader;

    /** Ctrl-C interrupts the calling thread. */
    PromptIo(Interpreter interpreter, boolean coloured, Path historyFile) throws IOException {
        this.interpreter = interpreter;
        this.coloured = coloured;
        var inputThread = Thread.currentThread();
        terminal = TerminalBuilder.builder().system(true).provider("ffm").dumb(true).build();
        terminal.handle(Terminal.Signal.INT, _ -> inputThread.interrupt());
        reader =
                LineReaderBuilder.builder()
                        .terminal(terminal)
                        .parser(new NameParser())
                        .completer((_, line, candidates) -> complete(line, candidates))
                        .variable(LineReader.HISTORY_FILE, historyFile)
                        .history(new PromptHistory(historyFile))
                        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                        .option(LineReader.Option.CASE_INSENSITIVE, true)
                        .option(LineReader.Option.BRACKETED_PASTE, false)
                        .option(LineReader.Option.INSERT_TAB, false)
                        .build();
        if (!coloured) {
            for (var style :
                    List.of(
                            LineReader.COMPLETION_STYLE_STARTING,
                            LineReader.COMPLETION_STYLE_LIST_STARTING,
                            LineReader.COMPLETION_STYLE_LIST_BACKGROUND)) {
                reader.setVariable(style, "default");
            }
        }
    }

    @Override
    public @Nullable String read() {
        try {
            var name =
                    SafeText.escape(interpreter.bot().world().player().name()).replace("%", "%%");
            return reader.readLine(paint(new Line(Tone.HEADING, name + "> ")));
        } catch (UserInterruptException | EndOfFileException e) {
            return null;
        }
    }

    @Override
    public void show(List<Line> lines) {
        if (!lines.isEmpty()) {
            print(String.join("\n", lines.stream().map(this::paint).toList()));
        }
    }

    @Override
    public void print(String line) {
        reader.printAbove(line);
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }

    private String paint(Line line) {
        return coloured ? TerminalColours.paint(line) : line.text();
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        var typed = line.line().substring(0, line.cursor());
        Completion.of(interpreter, typed)
                .candidates()
                .forEach(name -> candidates.add(new Candidate(name)));
    }

    /**
     * Takes a name of several words for the one word that JLine completes, and knows no escapes.
     */
    private final class NameParser implements Parser {
        @Override
        public ParsedLine parse(String line, int cursor, ParseContext context) {
            int start =
                    context == ParseContext.COMPLETE
                            ? Completion.of(interpreter, line.substring(0, cursor)).start()
                            : cursor;
            return new Name(line, cursor, line.substring(start, cursor));
        }

        @Override
        public boolean isEscapeChar(char character) {
            return false;
        }
    }

    private record Name(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }

        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }
    }
}
