package org.ispar.commands.news;

import java.util.List;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.BarberChanged;
import org.jspecify.annotations.Nullable;

/** The news of the barber. */
final class BarberNews {
    static final List<Wording<?>> WORDINGS =
            List.of(new Wording<>(BarberChanged.class, BarberNews::offered));

    private BarberNews() {}

    private static @Nullable News offered(BarberChanged change) {
        return change.offer().isEmpty()
                ? null
                : News.sentence(
                        "barber",
                        Tone.TELL,
                        "A barber offers to change your looks, once. Type barber to see the choices.");
    }
}
