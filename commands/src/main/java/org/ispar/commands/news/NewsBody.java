package org.ispar.commands.news;

import java.util.List;
import java.util.function.Consumer;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import tools.jackson.core.JsonGenerator;

/**
 * What is told of one event.
 *
 * @param details writes its properties
 * @param isShown false for what would be noise in the console and the window
 */
record NewsBody(List<Line> text, Consumer<JsonGenerator> details, boolean isShown) {
    NewsBody(List<Line> text, Consumer<JsonGenerator> details) {
        this(text, details, true);
    }

    static NewsBody sentence(Tone tone, String text) {
        return new NewsBody(Line.split(tone, text), json -> json.writeStringProperty("text", text));
    }

    /** The same, with more properties after its own. */
    NewsBody with(Consumer<JsonGenerator> more) {
        return new NewsBody(text, details.andThen(more), isShown);
    }

    NewsBody shownIf(boolean condition) {
        return new NewsBody(text, details, condition);
    }
}
