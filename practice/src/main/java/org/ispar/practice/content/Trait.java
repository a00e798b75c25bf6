package org.ispar.practice.content;

import java.util.EnumSet;
import java.util.Locale;
import java.util.function.Predicate;

/** A whole number that a template may set, with its range and the kinds that it applies to. */
public enum Trait {
    VALUE(0, 0, 50_000, Kind::isItem),
    BURDEN(0, 0, 50_000, Kind::isItem),
    MAX_STACK(1, 1, 25_000, Trait::stacks),
    CAPACITY(24, 1, 120, of(Kind.PACK, Kind.CHEST)),
    DAMAGE(1, 0, 10_000, of(Kind.MELEE_WEAPON, Kind.ARROWS, Kind.MONSTER)),
    ARMOR(0, 0, 1_000, of(Kind.SHIELD, Kind.CLOTHING)),
    AMOUNT(10, 1, 10_000, of(Kind.FOOD, Kind.POTION, Kind.HEALING_KIT)),
    USES(1, 1, 1_000, of(Kind.KEY, Kind.HEALING_KIT)),
    WORKMANSHIP(1, 1, 10, Kind::isItem),
    LEVEL(1, 1, 999, Kind::isCreature),
    HEALTH(20, 1, 1_000_000, Kind::isCreature),
    EXPERIENCE(0, 0, 1_000_000_000, of(Kind.MONSTER)),
    /** Metres within which a monster attacks unprovoked. */
    AGGRESSION(0, 0, 50, of(Kind.MONSTER)),
    RESPAWN_SECONDS(20, 1, 86_400, of(Kind.MONSTER, Kind.CHEST));

    private final int usual;
    private final int least;
    private final int most;

    @SuppressWarnings("ImmutableEnumChecker") // Each predicate is a pure function.
    private final Predicate<Kind> appliesTo;

    Trait(int usual, int least, int most, Predicate<Kind> appliesTo) {
        this.usual = usual;
        this.least = least;
        this.most = most;
        this.appliesTo = appliesTo;
    }

    /** The value of a template that doesn't set it. */
    public int usual() {
        return usual;
    }

    public int least() {
        return least;
    }

    public int most() {
        return most;
    }

    public boolean appliesTo(Kind kind) {
        return appliesTo.test(kind);
    }

    /** The trait as a world file spells it. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static boolean stacks(Kind kind) {
        return of(Kind.ITEM, Kind.GEM, Kind.COINS, Kind.ARROWS, Kind.FOOD, Kind.POTION).test(kind);
    }

    private static Predicate<Kind> of(Kind first, Kind... rest) {
        return EnumSet.of(first, rest)::contains;
    }
}
