package org.ispar.commands.news;

import java.util.List;

/** The news of the barber. */
final class BarberNews {
    static final List<Wording<?>> WORDINGS = List.of();

    private BarberNews() {}
}
