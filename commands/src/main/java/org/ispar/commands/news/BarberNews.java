package org.ispar.commands.news;

import java.util.List;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.BarberChanged;

/** The news of the barber. */
final class BarberNews {
    static final List<Wording<?>> WORDINGS =
            List.of(new Wording<>("barber", BarberChanged.class, BarberNews::offered));

    private BarberNews() {}

    private static NewsBody offered(BarberChanged change) {
        boolean isOffered = change.offer().isPresent();
        return NewsBody.sentence(
                        Tone.TELL,
                        isOffered
                                ? "A barber offers to change your looks, once. Type barber to see the choices."
                                : "The barber's offer is over.")
                .with(json -> json.writeBooleanProperty("offered", isOffered))
                .shownIf(isOffered);
    }
}
