package org.ispar.commands.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What follows a command's name. Quotes group words, but only from a word's start, so that the
 * apostrophe of a name needs no escape. Words that a program gave one by one are never split again.
 */
public final class Words {
    private static final Pattern DECIMAL = Pattern.compile("\\d+\\.?\\d*|\\.\\d+");

    /** A word, with where it starts and ends in the text. */
    private record Word(String text, boolean quoted, int start, int end) {}

    private static final String GROUPED = "\\d{1,3}(,\\d{3})+";

    private final String text;
    private final String usage;

    /** Null for a typed text, whose words are found by its spaces and quotes. */
    private final @Nullable List<String> given;

    /** The usage is what the user is shown if the words don't fit. */
    public Words(String text, String usage) {
        this.text = text.strip();
        this.usage = usage;
        this.given = null;
    }

    private Words(List<String> given, String usage) {
        this.text = String.join(" ", given);
        this.usage = usage;
        this.given = List.copyOf(given);
    }

    /** Words that are apart already. A space, a quote or a comma inside one is part of it. */
    static Words of(List<String> given, String usage) {
        return new Words(given, usage);
    }

    /** The words before and after some place. */
    public record Halves(Words before, Words after) {}

    public boolean isEmpty() {
        return given == null ? text.isEmpty() : given.isEmpty();
    }

    public List<String> list() {
        return words().stream().map(Word::text).toList();
    }

    /** All the words as one name. */
    public String name() {
        // A pasted name may have a typographic apostrophe, which none of the game's has.
        var name = joined().replace('’', '\'');
        if (name.isBlank()) {
            throw misused();
        }
        return name;
    }

    private String joined() {
        return String.join(" ", list());
    }

    /** Free text, as it was typed; quotes go only if one pair holds all of it. */
    public String text() {
        var words = words();
        if (joined().isBlank()) {
            throw misused();
        }
        return words.size() == 1 ? joined() : text;
    }

    /** The first word, and the rest. */
    public Halves first() {
        var words = atLeastOne();
        return halves(words.getFirst().end(), words.getFirst().end());
    }

    /** A name that the text begins with, in any case, and the words that follow it. */
    public Optional<Halves> after(String name) {
        boolean isWhole =
                given == null || words().stream().anyMatch(word -> word.end() == name.length());
        return isWhole && text.regionMatches(true, 0, name + " ", 0, name.length() + 1)
                ? Optional.of(halves(name.length(), name.length()))
                : Optional.empty();
    }

    /** All but the last word, and the last. */
    public Halves last() {
        var words = atLeastOne();
        return halves(words.getLast().start(), words.getLast().start());
    }

    /** The words around the last unquoted keyword that has words on both sides. */
    public Optional<Halves> around(String keyword) {
        var words = words();
        for (int i = words.size() - 2; i > 0; i--) {
            var word = words.get(i);
            if (!word.quoted() && word.text().equalsIgnoreCase(keyword)) {
                return Optional.of(halves(word.start(), word.end()));
            }
        }
        return Optional.empty();
    }

    /**
     * The words around the first comma, unless they start with a quoted word that it doesn't follow
     * at once.
     */
    public Optional<Halves> aroundComma() {
        if (given != null) {
            return partingCommas().stream().findFirst().map(comma -> halves(comma, comma + 1));
        }
        boolean quoted = text.startsWith("\"");
        int comma = quoted ? text.indexOf('"', 1) + 1 : text.indexOf(',');
        return comma > 0 && text.startsWith(",", comma)
                ? Optional.of(halves(comma, comma + 1))
                : Optional.empty();
    }

    /** The words between commas. 1,000 stays whole, and a comma at the end counts for nothing. */
    public List<Words> betweenCommas() {
        if (given != null) {
            var parts = new ArrayList<Words>();
            int start = 0;
            for (int comma : partingCommas()) {
                parts.add(slice(start, comma));
                start = comma + 1;
            }
            parts.add(slice(start, text.length()));
            return parts;
        }
        return Stream.of(text.replaceFirst(",$", "").split("(?<!\\d),|,(?!\\d)", -1))
                .map(part -> new Words(part, usage))
                .toList();
    }

    /** As {@link #around}, where the keyword must be there. */
    public Halves split(String keyword) {
        return around(keyword).orElseThrow(this::misused);
    }

    public boolean isWholeNumber() {
        return text.matches("-?\\d+|" + GROUPED);
    }

    /** The words as a whole number within bounds; {@code what} names it in the error. */
    public int wholeNumber(String what, int least, int most) {
        var digits = name().matches(GROUPED) ? name().replace(",", "") : name();
        if (!digits.matches("-?\\d{1,10}")
                || Long.parseLong(digits) < least
                || Long.parseLong(digits) > most) {
            throw new CommandException(
                    CommandException.Kind.MISUSED,
                    "%s must be a whole number from %d to %d, not '%s'."
                            .formatted(what, least, most, digits));
        }
        return Integer.parseInt(digits);
    }

    /** The words as a decimal number from 0 to a bound; {@code what} names it in the error. */
    public double number(String what, int most) {
        var digits = name();
        if (!DECIMAL.matcher(digits).matches() || Double.parseDouble(digits) > most) {
            throw new CommandException(
                    CommandException.Kind.MISUSED,
                    "%s must be a number from 0 to %d, such as 0.5, not '%s'."
                            .formatted(what, most, digits));
        }
        return Double.parseDouble(digits);
    }

    /** A share from 0 to 1, typed as a percentage with or without its sign. */
    public double percentage(String what) {
        var digits = name().replaceFirst(" ?%$", "");
        if (!DECIMAL.matcher(digits).matches() || Double.parseDouble(digits) > 100) {
            throw new CommandException(
                    CommandException.Kind.MISUSED,
                    "%s must be from 0%% to 100%%, not '%s'.".formatted(what, name()));
        }
        return Double.parseDouble(digits) / 100;
    }

    public void requireNone() {
        if (!isEmpty()) {
            throw misused();
        }
    }

    /** The error that shows how the command is used. */
    public CommandException misused() {
        return new CommandException(CommandException.Kind.MISUSED, "usage: " + usage);
    }

    /** The same, after a sentence about what is wrong. */
    public CommandException misused(String cause) {
        return new CommandException(CommandException.Kind.MISUSED, cause + ". usage: " + usage);
    }

    /** Runs them as a command of their own. */
    public Outcome runOn(Interpreter interpreter) {
        var all = atLeastOne();
        return given == null
                ? interpreter.run(text)
                : interpreter.run(all.getFirst().text(), given.subList(1, given.size()));
    }

    private Halves halves(int endOfFirst, int startOfSecond) {
        return new Halves(slice(0, endOfFirst), slice(startOfSecond, text.length()));
    }

    private Words slice(int from, int to) {
        if (given == null) {
            return new Words(text.substring(from, to), usage);
        }
        return of(
                words().stream()
                        .filter(word -> word.start() >= from && word.start() < to)
                        .map(word -> text.substring(word.start(), Math.min(word.end(), to)))
                        .toList(),
                usage);
    }

    /** Among given words, a comma parts only at the end of one that is not the last. */
    private List<Integer> partingCommas() {
        return words().stream()
                .filter(word -> word.text().endsWith(",") && word.end() < text.length())
                .map(word -> word.end() - 1)
                .toList();
    }

    private List<Word> atLeastOne() {
        var words = words();
        if (words.isEmpty()) {
            throw misused();
        }
        return words;
    }

    private List<Word> words() {
        var words = new ArrayList<Word>();
        if (given != null) {
            for (var word : given) {
                int start = words.isEmpty() ? 0 : words.getLast().end() + 1;
                words.add(new Word(word, false, start, start + word.length()));
            }
            return words;
        }
        for (int at = 0; at < text.length(); ) {
            if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                words.add(wordAt(at));
                at = words.getLast().end();
            }
        }
        return words;
    }

    private Word wordAt(int start) {
        char opening = text.charAt(start);
        if (opening == '"' || opening == '\'' || opening == '“') {
            char closing = opening == '“' ? '”' : opening;
            for (int close = text.indexOf(closing, start + 1);
                    close > 0;
                    close = text.indexOf(closing, close + 1)) {
                if (endsWord(close + 1)) {
                    return new Word(text.substring(start + 1, close), true, start, close + 1);
                }
            }
        }
        int end = start;
        while (!endsWord(end)) {
            end++;
        }
        return new Word(text.substring(start, end), false, start, end);
    }

    private boolean endsWord(int at) {
        return at == text.length() || Character.isWhitespace(text.charAt(at));
    }
}
