package org.ispar.commands.appraisal;

import java.util.List;
import org.ispar.core.terms.IntProperty;

/** The ratings that a creature has, or that an item gives. */
final class Ratings {
    private record Rating(String name, IntProperty own, IntProperty given) {}

    private static final List<Rating> ALL =
            List.of(
                    new Rating("Damage", IntProperty.DAMAGE_RATING, IntProperty.GEAR_DAMAGE),
                    new Rating(
                            "Damage Resist",
                            IntProperty.DAMAGE_RESIST_RATING,
                            IntProperty.GEAR_DAMAGE_RESIST),
                    new Rating("Crit", IntProperty.CRIT_RATING, IntProperty.GEAR_CRIT),
                    new Rating(
                            "Crit Resist",
                            IntProperty.CRIT_RESIST_RATING,
                            IntProperty.GEAR_CRIT_RESIST),
                    new Rating(
                            "Crit Damage",
                            IntProperty.CRIT_DAMAGE_RATING,
                            IntProperty.GEAR_CRIT_DAMAGE),
                    new Rating(
                            "Crit Damage Resist",
                            IntProperty.CRIT_DAMAGE_RESIST_RATING,
                            IntProperty.GEAR_CRIT_DAMAGE_RESIST),
                    new Rating(
                            "Healing Boost",
                            IntProperty.HEALING_BOOST_RATING,
                            IntProperty.GEAR_HEALING_BOOST),
                    new Rating(
                            "Nether Resist",
                            IntProperty.NETHER_RESIST_RATING,
                            IntProperty.GEAR_NETHER_RESIST),
                    new Rating(
                            "Life Resist",
                            IntProperty.LIFE_RESIST_RATING,
                            IntProperty.GEAR_LIFE_RESIST),
                    new Rating(
                            "PK Damage",
                            IntProperty.PK_DAMAGE_RATING,
                            IntProperty.GEAR_PK_DAMAGE_RATING),
                    new Rating(
                            "PK Damage Resist",
                            IntProperty.PK_DAMAGE_RESIST_RATING,
                            IntProperty.GEAR_PK_DAMAGE_RESIST_RATING),
                    new Rating("Overpower", IntProperty.OVERPOWER, IntProperty.GEAR_OVERPOWER),
                    new Rating(
                            "Overpower Resist",
                            IntProperty.OVERPOWER_RESIST,
                            IntProperty.GEAR_OVERPOWER_RESIST));

    private Ratings() {}

    static void add(FactList facts) {
        for (var rating : ALL) {
            // A creature's own rating already counts its gear.
            add(
                    facts,
                    rating.name(),
                    facts.number(rating.own()) != 0 ? rating.own() : rating.given());
        }
        add(facts, "DoT Resist", IntProperty.DOT_RESIST_RATING);
        add(facts, "Vitality", IntProperty.GEAR_MAX_HEALTH);
    }

    private static void add(FactList facts, String name, IntProperty key) {
        facts.addUnlessZero("Ratings", key, value -> name + " " + value);
    }
}
