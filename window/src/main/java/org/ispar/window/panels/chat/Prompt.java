package org.ispar.window.panels.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ispar.commands.line.Completion;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.core.terms.CharacterOption;
import org.ispar.protocol.message.chat.Passwords;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.view.Draft;

/**
 * The line that is being typed, with its history and completion. Plain text is spoken; a slash
 * starts a command of the console.
 */
final class Prompt {
    /** Lines that Up can bring back. */
    private static final int MAX_HISTORY = 200;

    private static final int MAX_SUGGESTIONS = 24;

    /**
     * Commands run on threads of their own, since one may wait for the next. This keeps their
     * order.
     */
    private static final long HEAD_START_MILLIS = 200;

    private final PanelActions actions;
    private final Consumer<Line> print;
    private final Consumer<String> speak;
    private final Runnable quit;
    private final Draft draft = Draft.of(Interpreter.MAX_LINE_LENGTH);
    private final List<String> history = new ArrayList<>();

    /** Done once the latest command has ended, or has had its head start. */
    private CompletableFuture<Boolean> lastCommand = CompletableFuture.completedFuture(true);

    private int recalled;
    private String unsent = "";

    Prompt(PanelActions actions, Consumer<Line> print, Consumer<String> speak, Runnable quit) {
        this.speak = speak;
        this.actions = actions;
        this.print = print;
        this.quit = quit;
        draft.on(Draft.Key.UP, () -> recall(-1));
        draft.on(Draft.Key.DOWN, () -> recall(1));
        draft.on(Draft.Key.TAB, () -> interpreter().ifPresent(this::complete));
    }

    Draft draft() {
        return draft;
    }

    /**
     * Takes the keyboard, always with an empty line: after leftover text, a tell would be said
     * aloud.
     */
    void open() {
        putAway();
        draft.focus();
    }

    /** Starts a tell. */
    void tell(String name) {
        open();
        draft.set("/t " + name + ", ");
    }

    void send() {
        var line = draft.text().strip();
        draft.set("");
        if (line.isEmpty() || !staysOpen()) {
            draft.blur();
        }
        if (!line.isEmpty()) {
            remember(line);
            if (Interpreter.beginsAsCommand(line)) {
                interpreter().ifPresent(interpreter -> run(interpreter, line));
            } else {
                speak.accept(line);
            }
        }
        recalled = history.size();
    }

    /** Up brings it back. */
    void putAway() {
        if (!draft.text().isBlank()) {
            remember(draft.text().strip());
        }
        draft.set("");
        recalled = history.size();
    }

    private boolean staysOpen() {
        return actions.bot()
                .filter(bot ->
                        bot.world()
                                .player()
                                .option(CharacterOption.STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE))
                .isPresent();
    }

    private Optional<Interpreter> interpreter() {
        return actions.source().map(ShownSession::interpreter);
    }

    private void run(Interpreter interpreter, String line) {
        var before = lastCommand;
        var ended = new CompletableFuture<Boolean>();
        lastCommand = ended;
        actions.compute(
                () -> {
                    var _ = before.join();
                    var _ =
                            ended.completeOnTimeout(
                                    false, HEAD_START_MILLIS, TimeUnit.MILLISECONDS);
                    try {
                        return interpreter.run(line).text();
                    } finally {
                        ended.complete(true);
                    }
                },
                lines -> {
                    lines.forEach(print);
                    if (interpreter.isQuitting()) {
                        quit.run();
                    }
                });
    }

    private void remember(String line) {
        if (!Passwords.hiddenIn(line).equals(line)) {
            return;
        }
        history.remove(line);
        history.add(line);
        if (history.size() > MAX_HISTORY) {
            history.removeFirst();
        }
    }

    private void recall(int step) {
        if (recalled == history.size()) {
            unsent = draft.text();
        }
        recalled = Math.clamp((long) recalled + step, 0, history.size());
        draft.set(recalled == history.size() ? unsent : history.get(recalled));
    }

    private void complete(Interpreter interpreter) {
        var line = draft.text();
        var completion = Completion.of(interpreter, line);
        var candidates = completion.candidates();
        if (!Interpreter.beginsAsCommand(line) || candidates.isEmpty()) {
            return;
        }
        var common =
                candidates.size() == 1
                        ? candidates.getFirst() + " "
                        : candidates.stream().reduce(Prompt::commonStart).orElseThrow();
        if (completion.start() + common.length() > line.length()) {
            draft.set(line.substring(0, completion.start()) + common);
        } else {
            print.accept(
                    new Line(
                            Tone.FAINT,
                            candidates.stream()
                                    .limit(MAX_SUGGESTIONS)
                                    .collect(
                                            Collectors.joining(
                                                    ", ",
                                                    "",
                                                    candidates.size() > MAX_SUGGESTIONS
                                                            ? ", …"
                                                            : ""))));
        }
    }

    private static String commonStart(String one, String other) {
        int length = 0;
        while (length < one.length() && one.regionMatches(true, length, other, length, 1)) {
            length++;
        }
        return one.substring(0, length);
    }
}
