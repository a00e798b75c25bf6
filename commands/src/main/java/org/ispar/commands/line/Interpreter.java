package org.ispar.commands.line;

import java.lang.System.Logger.Level;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.protocol.message.chat.Passwords;

/** Runs typed lines on one bot. Any thread may use it. */
public final class Interpreter {
    /** Well above the longest speech or page that a server takes. */
    public static final int MAX_LINE_LENGTH = 8192;

    private static final int SHOWN_OF_A_LONG_LINE = 80;

    /** What a decoder puts in place of bytes that are not in its encoding. */
    private static final char UNDECODABLE = '\uFFFD';

    private final Bot bot;
    private final CommandTable commands = new CommandTable();
    private final List<Consumer<Command>> observers = new CopyOnWriteArrayList<>();
    private volatile boolean quitting;

    /** It adds {@code help} and {@code quit} to the given commands. */
    public Interpreter(Bot bot, List<Topic> topics) {
        this.bot = bot;
        topics.forEach(this::add);
        add(
                new Topic(
                        "This console",
                        new Command(
                                        "help [COMMAND]",
                                        "List the topics, or the commands of one; help all lists them all.",
                                        (_, words) -> Help.about(commands, words))
                                .also("?"),
                        new Command(
                                        "loadfile FILE",
                                        "Run the commands in a file, until one fails.",
                                        (_, words) -> ScriptFile.run(this, words.name()))
                                .retail(),
                        new Command("version", "Which Ispar this is.", (_, words) -> version(words))
                                .retail(),
                        new Command("quit", "Log off and leave.", (_, words) -> quit(words))
                                .also("exit")));
    }

    /** Adds commands, unless a name is taken, which throws {@link IllegalArgumentException}. */
    public void add(Topic topic) {
        commands.add(topic);
    }

    public Bot bot() {
        return bot;
    }

    public List<Command> commands() {
        return commands.all();
    }

    CommandTable table() {
        return commands;
    }

    /** Whether {@code quit} has been typed. */
    public boolean isQuitting() {
        return quitting;
    }

    /** The command that a line would call among some topics, with nobody logged in. */
    public static Optional<Command> commandIn(String line, List<Topic> topics) {
        var table = new CommandTable();
        topics.forEach(table::add);
        try {
            return Optional.of(table.parse(asItLooks(line).strip()).command());
        } catch (CommandException _) {
            return Optional.empty();
        }
    }

    /** Whether a line says nothing: it is blank, or a script's comment. */
    public static boolean isSilent(String line) {
        return line.isBlank() || line.stripLeading().startsWith("#");
    }

    /** Whether a line of the chat box is a command, whatever unseen characters come before it. */
    public static boolean beginsAsCommand(String line) {
        return CommandTable.MARK.matcher(line).lookingAt()
                || CommandTable.EMOTE.matcher(line).lookingAt();
    }

    /** Runs a line, and blocks until it has ended. It never throws. */
    public Outcome run(String typed) {
        var line = asItLooks(typed).strip();
        return run(line, () -> commands.parse(line));
    }

    /** The same for a command's name and its words, none of which is split again. */
    public Outcome run(String name, List<String> words) {
        var plain = words.stream().map(Interpreter::asItLooks).toList();
        return run(lineOf(name, plain), () -> commands.parse(name, plain));
    }

    /** How a command whose words were given apart is shown. */
    public static String lineOf(String name, List<String> words) {
        return words.isEmpty() ? name : name + " " + String.join(" ", words);
    }

    /** Has each command shown to an observer, just before it runs. */
    public void beforeEach(Consumer<Command> observer) {
        observers.add(observer);
    }

    /**
     * Text from a web page has no-break spaces, and text from a Mac has accents as separate marks.
     */
    private static String asItLooks(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFC).replace('\u00A0', ' ');
    }

    private Outcome run(String line, Supplier<CommandTable.Call> parser) {
        var shown = Passwords.hiddenIn(line);
        if (line.length() > MAX_LINE_LENGTH) {
            return new Outcome.Failed(
                    shown.substring(0, Math.min(shown.length(), SHOWN_OF_A_LONG_LINE)) + "...",
                    "The line is longer than " + MAX_LINE_LENGTH + " characters.");
        }
        if (line.indexOf(UNDECODABLE) >= 0 || line.indexOf('\0') >= 0) {
            return new Outcome.Failed(
                    shown,
                    "The line is not UTF-8 text. If it is from a script in Windows-1252 (ANSI) or another encoding, save that as UTF-8.");
        }
        try {
            var call = parser.get();
            observers.forEach(observer -> observer.accept(call.command()));
            return new Outcome.Done(shown, call.command().handler().run(bot, call.words()));
        } catch (CommandException | ActionException | ConnectionException e) {
            return failure(line, e);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
            // The fault may quote a password of the line's.
            if (shown.equals(line)) {
                System.getLogger(Interpreter.class.getName())
                        .log(Level.DEBUG, "a command failed", fault);
            }
            return failure(line, "The command failed unexpectedly: " + fault, fault);
        }
    }

    /** The outcome of a line that has failed. It hides a password, which the error may quote. */
    public static Outcome failure(String line, Throwable cause) {
        return failure(line, String.valueOf(cause.getMessage()), cause);
    }

    private static Outcome failure(String line, String error, Throwable cause) {
        var shown = Passwords.hiddenIn(line);
        return new Outcome.Failed(
                shown, shown.equals(line) ? error : Passwords.hiddenIn(error), cause);
    }

    private static Reply version(Words words) {
        words.requireNone();
        return Reply.saying(
                "Ispar "
                        + Objects.requireNonNullElse(
                                Interpreter.class.getPackage().getImplementationVersion(),
                                "(from a checkout)"));
    }

    private Reply quit(Words words) {
        words.requireNone();
        quitting = true;
        return Reply.silent(json -> json.writeString("Logging off."));
    }
}
