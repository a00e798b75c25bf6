package org.ispar.client.magic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The components that set a spell's level, and how many prismatic tapers it takes with foci. */
enum Scarab {
    LEAD(1, 1, 1),
    IRON(2, 2, 2),
    COPPER(3, 3, 3),
    SILVER(4, 4, 3),
    GOLD(5, 5, 4),
    PYREAL(6, 6, 4),
    DIAMOND(110, 6, 3),
    PLATINUM(112, 7, 4),
    DARK(192, 7, 4),
    MANA(193, 8, 4);

    private final int component;
    private final int level;
    private final int prismaticTapers;

    Scarab(int component, int level, int prismaticTapers) {
        this.component = component;
        this.level = level;
        this.prismaticTapers = prismaticTapers;
    }

    static Optional<Scarab> of(int component) {
        return Stream.of(values()).filter(scarab -> scarab.component == component).findFirst();
    }

    /** The one that a formula begins with. */
    static Optional<Scarab> first(List<Integer> formula) {
        return formula.stream().findFirst().flatMap(Scarab::of);
    }

    int level() {
        return level;
    }

    int prismaticTapers() {
        return prismaticTapers;
    }
}
