package org.ispar.commands.appraisal;

import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.IntProperty;

/**
 * One of the three societies.
 *
 * @param bit its bit among a creature's factions
 * @param standing the property that counts a member's ribbons and promotions
 */
record Society(String title, int bit, IntProperty standing) {
    static final List<Society> ALL =
            List.of(
                    new Society("Celestial Hand", 0x1, IntProperty.SOCIETY_RANK_CELHAN),
                    new Society("Eldrytch Web", 0x2, IntProperty.SOCIETY_RANK_ELDWEB),
                    new Society("Radiant Blood", 0x4, IntProperty.SOCIETY_RANK_RADBLO));

    private record Rank(String name, int leastStanding) {}

    private static final List<Rank> RANKS =
            List.of(
                    new Rank("Master", 1001),
                    new Rank("Lord", 601),
                    new Rank("Knight", 301),
                    new Rank("Adept", 101),
                    new Rank("Initiate", 1));

    static Optional<Society> rankedBy(IntProperty key) {
        return ALL.stream().filter(society -> society.standing.equals(key)).findAny();
    }

    /** As "Knight of the Eldrytch Web". */
    String membership(int points) {
        return RANKS.stream()
                .filter(rank -> points >= rank.leastStanding())
                .findFirst()
                .map(rank -> rank.name() + " of the " + title)
                .orElse(title);
    }
}
