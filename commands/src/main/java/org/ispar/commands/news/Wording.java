package org.ispar.commands.news;

import java.util.function.Function;
import org.ispar.world.Event;
import org.jspecify.annotations.Nullable;

/** How one kind of event is worded; null for one that isn't shown. */
record Wording<E extends Event>(Class<E> kind, Function<E, @Nullable News> words) {
    @Nullable News of(Event event) {
        return words.apply(kind.cast(event));
    }
}
