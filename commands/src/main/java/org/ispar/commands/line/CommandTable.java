package org.ispar.commands.line;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.commands.line.CommandException.Kind;

/** The commands by their names, and which of them a line calls. Any thread may use it. */
final class CommandTable {
    /** The sign of a command, after any characters that can't be seen. */
    static final Pattern MARK = Pattern.compile("[\\p{C}\\p{M}\\p{Z}\\p{Lm}]*([/@])\\s*");

    /** Retail's short form of an emote. A smiley is not one. */
    static final Pattern EMOTE = Pattern.compile("[:;]\\s*\\p{L}{2}");

    /** The name of the command that passes a line to the server. */
    private static final String SERVER = "@";

    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** A command, and the words that follow its name. */
    record Call(Command command, Words words) {}

    private final List<Topic> topics = new CopyOnWriteArrayList<>();
    private volatile List<Command> all = List.of();

    /** A plugin may take the name of one of retail's commands, which {@code @} still reaches. */
    synchronized void add(Topic topic) {
        var taken = ownNames(all);
        for (var added : topic.commands()) {
            if (taken.contains(added.name().toLowerCase(Locale.ROOT))) {
                throw new IllegalArgumentException(
                        "there already is a command named " + added.name());
            }
        }
        if (!topic.commands().isEmpty()) {
            var names = ownNames(topic.commands());
            var visible = new ArrayList<>(all);
            visible.removeIf(old -> old.isRetail() && names.contains(firstWord(old.name())));
            visible.addAll(topic.commands());
            all = List.copyOf(visible);
            topics.add(topic);
        }
    }

    List<Topic> topics() {
        return List.copyOf(topics);
    }

    /** Without those of retail's whose name a plugin has taken. */
    List<Command> all() {
        return all;
    }

    /** Throws {@link CommandException} if it calls none. */
    Call parse(String line) {
        // A pose, as in the chat box.
        if (line.startsWith("*")) {
            return parse("say " + line);
        }
        if (EMOTE.matcher(line).lookingAt()) {
            return parse("emote " + line.substring(1));
        }
        var mark = MARK.matcher(line);
        boolean isMarked = mark.lookingAt();
        var text = isMarked ? line.substring(mark.end()) : line;
        if (isMarked && text.startsWith(SERVER)) {
            return parse(text);
        }
        var choices = isMarked && mark.group(1).equals(SERVER) ? retail() : all;
        var expanded = expand(text, choices, isMarked && mark.group(1).equals(SERVER));
        return longestMatch(expanded, choices)
                .or(() ->
                        isMarked
                                        && !text.isEmpty()
                                        && startingWith(firstWord(expanded), choices).isEmpty()
                                ? longestMatch(SERVER + " " + text, all)
                                : Optional.empty())
                .orElseThrow(() -> unknown(expanded));
    }

    /**
     * The same for a name and words that are apart already. The first of them may go on with the
     * name, as {@code guest} and {@code add} do after {@code house}.
     */
    Call parse(String name, List<String> words) {
        boolean followsAt = name.startsWith(SERVER) && !name.equals(SERVER);
        var choices = followsAt ? retail() : all;
        var bare = followsAt ? name.substring(1) : name;
        var expanded = expand(bare, choices, followsAt);
        var named = List.of(expanded.split(" ", -1));
        if (followsAt && startingWith(firstWord(expanded), choices).isEmpty()) {
            return parse(SERVER, Stream.concat(Stream.of(bare), words.stream()).toList());
        }
        var whole = Stream.concat(named.stream(), words.stream()).toList();
        return longestFirst(choices)
                .filter(command -> command.name().split(" ").length >= named.size())
                .flatMap(command -> call(command, whole).stream())
                .findFirst()
                .orElseThrow(() ->
                        named.size() == 1 || !startingWith(expanded, choices).isEmpty()
                                ? unknown(expanded)
                                : new CommandException(
                                        Kind.UNKNOWN,
                                        "No command has that name. Give a command's words apart from its name."));
    }

    /** The commands whose names begin with some words, which may be a short form. */
    List<Command> startingWith(String words) {
        return startingWith(expand(words, all, false), all);
    }

    CommandException unknown(String text) {
        var name = firstWord(text);
        if (name.isEmpty()) {
            return new CommandException(
                    Kind.UNKNOWN, "A command must follow the sign. Type help for the list.");
        }
        var parts = startingWith(name, all);
        if (!parts.isEmpty()) {
            return new CommandException(
                    Kind.MISUSED,
                    parts.stream()
                            .map(part -> "\n  " + part.usage())
                            .collect(Collectors.joining("", "usage:", "")));
        }
        var start = name.toLowerCase(Locale.ROOT).substring(0, Math.min(3, name.length()));
        var alike =
                all.stream()
                        .map(command -> firstWord(command.name()))
                        .filter(other -> !start.isEmpty() && other.startsWith(start))
                        .distinct()
                        .toList();
        return new CommandException(
                Kind.UNKNOWN,
                "There is no command '"
                        + name
                        + "'. "
                        + (alike.isEmpty()
                                ? "Type help for the list."
                                : "Did you mean " + String.join(" or ", alike) + "?"));
    }

    /** The names, in lower case, of those that are not the retail client's. */
    private static Set<String> ownNames(List<Command> commands) {
        var names = new HashSet<String>();
        for (var command : commands) {
            if (!command.isRetail()) {
                names.add(command.name().toLowerCase(Locale.ROOT));
            }
        }
        return names;
    }

    private List<Command> retail() {
        return topics.stream()
                .flatMap(topic -> topic.commands().stream())
                .filter(Command::isRetail)
                .toList();
    }

    /** Puts the name in place of a short form, unless that is itself a command's name. */
    private static String expand(String text, List<Command> choices, boolean followsAt) {
        var first = firstWord(text);
        if (!startingWith(first, choices).isEmpty()) {
            return text;
        }
        return choices.stream()
                .filter(command ->
                        command.shortForms().stream()
                                .anyMatch(form ->
                                        form.equalsIgnoreCase(first)
                                                || (followsAt
                                                        && form.equalsIgnoreCase(SERVER + first))))
                .findFirst()
                .map(command -> command.name() + text.substring(first.length()))
                .orElse(text);
    }

    private static Optional<Call> longestMatch(String text, List<Command> choices) {
        return longestFirst(startingWith(firstWord(text), choices))
                .flatMap(command -> call(command, text).stream())
                .findFirst();
    }

    private static Stream<Command> longestFirst(List<Command> choices) {
        return choices.stream()
                .sorted(Comparator.comparingInt(command -> -command.name().length()));
    }

    private static Optional<Call> call(Command command, List<String> words) {
        int length = command.name().split(" ").length;
        return words.size() >= length
                        && String.join(" ", words.subList(0, length))
                                .equalsIgnoreCase(command.name())
                ? Optional.of(
                        new Call(
                                command,
                                Words.of(words.subList(length, words.size()), command.usage())))
                : Optional.empty();
    }

    private static Optional<Call> call(Command command, String text) {
        int length = command.name().split(" ").length;
        var words = SPACE.split(text, length + 1);
        var name = Stream.of(words).limit(length).collect(Collectors.joining(" "));
        return name.equalsIgnoreCase(command.name())
                ? Optional.of(
                        new Call(
                                command,
                                new Words(
                                        words.length > length ? words[length] : "",
                                        command.usage())))
                : Optional.empty();
    }

    private static List<Command> startingWith(String words, List<Command> choices) {
        var start = words.toLowerCase(Locale.ROOT) + " ";
        return choices.stream()
                .filter(command ->
                        (command.name().toLowerCase(Locale.ROOT) + " ").startsWith(start))
                .toList();
    }

    private static String firstWord(String text) {
        var space = SPACE.matcher(text);
        return space.find() ? text.substring(0, space.start()) : text;
    }
}
