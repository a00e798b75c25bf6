package org.ispar.commands.news;

import java.util.List;

/** The news of houses. */
final class HouseNews {
    static final List<Wording<?>> WORDINGS = List.of();

    private HouseNews() {}
}
