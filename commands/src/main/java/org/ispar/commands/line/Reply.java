package org.ispar.commands.line;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import tools.jackson.core.JsonGenerator;

/**
 * A command's result, as text and as JSON. Only the one that is wanted gets built.
 *
 * @param text for a person
 * @param json writes one value, for a script
 * @param beside writes further properties of the answer, where that value is a list
 */
public record Reply(
        Supplier<List<Line>> text, Consumer<JsonGenerator> json, Consumer<JsonGenerator> beside) {
    public Reply(Supplier<List<Line>> text, Consumer<JsonGenerator> json) {
        this(text, json, _ -> {});
    }

    /** A sentence, which is also the JSON result. */
    public static Reply saying(String sentence) {
        return new Reply(
                () -> Line.split(Tone.PLAIN, sentence), json -> json.writeString(sentence));
    }

    /** A sentence for a person, and data for a script. */
    public static Reply saying(String sentence, Consumer<JsonGenerator> json) {
        return new Reply(() -> Line.split(Tone.PLAIN, sentence), json);
    }

    /** Nothing for a person, who sees the effect anyway. */
    public static Reply silent(Consumer<JsonGenerator> json) {
        return new Reply(List::of, json);
    }
}
