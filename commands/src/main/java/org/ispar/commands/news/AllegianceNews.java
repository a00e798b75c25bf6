package org.ispar.commands.news;

import java.util.List;

/** The news of allegiances, channels and friends. */
final class AllegianceNews {
    static final List<Wording<?>> WORDINGS = List.of();

    private AllegianceNews() {}
}
