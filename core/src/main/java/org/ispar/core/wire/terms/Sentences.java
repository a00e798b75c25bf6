package org.ispar.core.wire.terms;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ispar.core.value.Named;

/**
 * The server's codes in words. Many constants read as sentences already; {@code
 * sentences.properties} words the rest.
 */
public final class Sentences {
    /** Where the server's text goes, around what to say if there is none. */
    private static final Pattern GAP = Pattern.compile("\\{([^}]*)}");

    private static final Map<String, String> WORDS =
            Map.ofEntries(
                    Map.entry("someone", "{Someone}"),
                    Map.entry("named", "{that}"),
                    Map.entry("youre", "you're"),
                    Map.entry("youve", "you've"),
                    Map.entry("cant", "can't"),
                    Map.entry("dont", "don't"),
                    Map.entry("doesnt", "doesn't"),
                    Map.entry("arent", "aren't"),
                    Map.entry("pk", "PK"),
                    Map.entry("olthoi", "Olthoi"));
    private static final Properties WORDED = load();

    private Sentences() {}

    public static String of(Named code, String text) {
        var template =
                code.name()
                        .map(name -> WORDED.getProperty(name, fromName(name)))
                        .orElseGet(() ->
                                "The server gave the unknown code 0x%04X.".formatted(code.value()));
        var gap = GAP.matcher(template);
        if (!gap.find()) {
            return text.isEmpty() ? template : template + " (" + text + ")";
        }
        return gap.replaceAll(
                match -> Matcher.quoteReplacement(text.isEmpty() ? match.group(1) : text));
    }

    private static String fromName(String name) {
        var words =
                Pattern.compile("_")
                        .splitAsStream(name.toLowerCase(Locale.ROOT))
                        .map(word -> WORDS.getOrDefault(word, word))
                        .collect(Collectors.joining(" "));
        return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
    }

    private static Properties load() {
        var file =
                Objects.requireNonNull(Sentences.class.getResourceAsStream("sentences.properties"));
        try (var reader = new InputStreamReader(file, StandardCharsets.UTF_8)) {
            var sentences = new Properties();
            sentences.load(reader);
            return sentences;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
