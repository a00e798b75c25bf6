package org.ispar.commands.line;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.client.Spell;
import org.ispar.commands.text.SafeText;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Shop;

/**
 * What may finish a line. A command's usage says what it takes at each place.
 *
 * @param start where in the line the candidates would begin
 */
public record Completion(int start, List<String> candidates) {
    private static final Pattern USAGE_WORD = Pattern.compile("[A-Za-z][\\w-]*");

    public static Completion of(Interpreter interpreter, String line) {
        int first = line.length() - line.replaceFirst("^\\s*[/@]?", "").length();
        var commands = interpreter.commands();
        var next = nextWordOfAName(line, first, commands);
        if (!next.candidates().isEmpty() || line.indexOf(' ', first) < 0) {
            return next;
        }
        try {
            var command = interpreter.table().parse(line.strip()).command();
            var usage =
                    USAGE_WORD
                            .matcher(command.usage().substring(command.name().length()))
                            .results()
                            .map(MatchResult::group)
                            .toList();
            var typed = List.of(line.substring(first).toLowerCase(Locale.ROOT).split("\\s+", -1));
            var names =
                    placeholder(usage, typed.subList(1, typed.size() - 1)).stream()
                            .flatMap(placeholder -> offered(interpreter, command, placeholder))
                            .filter(name -> SafeText.escape(name).equals(name))
                            .toList();
            var found = ofNames(line, line.indexOf(' ', first), names);
            return found.candidates().isEmpty()
                    ? matching(
                            line,
                            line.lastIndexOf(' ') + 1,
                            usage.stream().filter(word -> !isPlaceholder(word)))
                    : found;
        } catch (CommandException _) {
            return next;
        }
    }

    private static Completion nextWordOfAName(String line, int first, List<Command> commands) {
        int start = Math.max(first, line.lastIndexOf(' ') + 1);
        var before = line.substring(first, start).toLowerCase(Locale.ROOT);
        return matching(
                line,
                start,
                commands.stream()
                        .map(Command::name)
                        .filter(name -> name.startsWith(before))
                        .map(name -> name.substring(before.length()).split(" ", 2)[0]));
    }

    /** The one that follows the last keyword typed, as X follows "on"; else the first word's. */
    private static Optional<String> placeholder(List<String> usage, List<String> typed) {
        int keyword =
                typed.reversed().stream()
                        .mapToInt(usage::indexOf)
                        .filter(at -> at >= 0)
                        .findFirst()
                        .orElse(-1);
        return usage.stream()
                .skip(keyword + 1L)
                .limit(keyword < 0 ? 1 : usage.size())
                .filter(Completion::isPlaceholder)
                .findFirst();
    }

    private static boolean isPlaceholder(String word) {
        return Character.isUpperCase(word.charAt(0));
    }

    private static Stream<String> offered(
            Interpreter interpreter, Command command, String placeholder) {
        var bot = interpreter.bot();
        var own = command.offers().get(placeholder);
        if (own != null) {
            return own.apply(bot);
        }
        var world = bot.world();
        return switch (placeholder) {
            case "X", "Y" -> names(world.objects());
            case "ITEM" -> names(world.objects(thing -> world.isCarried(thing.guid())));
            case "V" -> names(world.objects(Filters.vendor()));
            case "WARE" ->
                    world.player().shop().stream()
                            .flatMap(shop ->
                                    names(shop.wares().stream().map(Shop.Ware::item).toList()));
            case "NAME" ->
                    Stream.concat(
                            names(world.objects(Filters.player())),
                            world.player().friends().stream().map(Friend::name));
            case "SPELL" -> bot.spells().stream().map(Spell::name);
            case "COMMAND" -> interpreter.commands().stream().map(Command::name);
            default -> Stream.empty();
        };
    }

    private static Stream<String> names(Collection<ClientObject> things) {
        return things.stream().map(ClientObject::displayName);
    }

    /** A name may span several words, so it may begin after any space. */
    private static Completion ofNames(String line, int firstSpace, List<String> names) {
        for (int space = firstSpace; ; space = line.indexOf(' ', space + 1)) {
            var completion =
                    matching(
                            line,
                            line.startsWith("\"", space + 1) ? space + 2 : space + 1,
                            names.stream());
            if (!completion.candidates().isEmpty()) {
                return completion;
            }
            if (line.indexOf(' ', space + 1) < 0) {
                // Any word of a name will do, as it does for the commands themselves.
                return matching(
                        line,
                        space + 1,
                        names.stream().flatMap(name -> Stream.of(name.split(" "))));
            }
        }
    }

    private static Completion matching(String line, int start, Stream<String> names) {
        int typed = line.length() - start;
        return new Completion(
                start,
                names.filter(name -> name.regionMatches(true, 0, line, start, typed))
                        .distinct()
                        .sorted()
                        .toList());
    }
}
