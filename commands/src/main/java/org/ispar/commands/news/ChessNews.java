package org.ispar.commands.news;

import java.util.List;

/** The news of chess. */
final class ChessNews {
    static final List<Wording<?>> WORDINGS = List.of();

    private ChessNews() {}
}
