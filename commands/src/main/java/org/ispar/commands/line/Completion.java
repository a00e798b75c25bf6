package org.ispar.commands.line;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.commands.text.SafeText;
import org.ispar.world.objects.ClientObject;

/**
 * What may finish a line.
 *
 * @param start where in the line the candidates would begin
 */
public record Completion(int start, List<String> candidates) {
    /** Commands for the first word; after it, the names of things, which may span several words. */
    public static Completion of(Interpreter interpreter, String line) {
        int first = line.length() - line.replaceFirst("^\\s*/?", "").length();
        var commands = interpreter.commands().stream().map(Command::name).toList();
        int space = line.indexOf(' ', first);
        if (space < 0) {
            return matching(line, first, commands.stream());
        }
        var names =
                line.regionMatches(true, first, "help ", 0, "help ".length())
                        ? commands
                        : interpreter.bot().world().objects().stream()
                                .map(ClientObject::name)
                                .filter(name -> SafeText.escape(name).equals(name))
                                .toList();
        for (; ; space = line.indexOf(' ', space + 1)) {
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
