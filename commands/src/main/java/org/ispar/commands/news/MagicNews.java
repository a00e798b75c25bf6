package org.ispar.commands.news;

import java.util.List;

/** The news of spells and crafts. */
final class MagicNews {
    static final List<Wording<?>> WORDINGS = List.of();

    private MagicNews() {}
}
