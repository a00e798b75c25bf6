package org.ispar.commands.news;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ispar.world.Event;
import tools.jackson.core.JsonGenerator;

/**
 * How one kind of event is worded.
 *
 * @param name the value of the {@code event} key in JSON
 */
record Wording<E extends Event>(String name, Class<E> kind, Function<E, NewsBody> words) {
    /** For a kind that only scripts get, and only if they ask. */
    static <E extends Event> Wording<E> data(
            String name, Class<E> kind, BiConsumer<JsonGenerator, E> details) {
        return new Wording<>(
                name,
                kind,
                event -> new NewsBody(List.of(), json -> details.accept(json, event), false));
    }

    NewsBody of(Event event) {
        return words.apply(kind.cast(event));
    }
}
