package org.ispar.macro.loot;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * A weapon's or an armour's figures with its own cantrips, and with tinkering, as VTank reckons.
 */
final class BuffedFigures {
    private static final int ARMOR_LEVEL = 28;
    private static final int MELEE_DEFENSE = 29;
    private static final int MANA_CONVERSION = 144;
    private static final int ELEMENTAL_DAMAGE = 152;
    private static final int MOST_TINKERS = 10;
    private static final double GAIN_OF_A_TINKER = 0.01;
    private static final double GRANITE_FACTOR = 0.8;

    /** That of the strongest Blood Drinker, which VTank takes as given. */
    private static final int BLOOD_DRINKER = 24;

    /** For each key, what each spell adds. Mana conversion is multiplied. */
    private static final Map<Integer, Map<Integer, Double>> CANTRIPS =
            Map.of(
                    DecalKeys.DAMAGE,
                    Map.of(2598, 2.0, 2586, 4.0, 4661, 7.0, 6089, 10.0),
                    ARMOR_LEVEL,
                    Map.of(2604, 20.0, 2592, 40.0, 4667, 60.0, 6095, 80.0));

    private static final Map<Integer, Map<Integer, Double>> DECIMAL_CANTRIPS =
            Map.of(
                    ELEMENTAL_DAMAGE,
                    Map.of(3251, .01, 3250, .03, 4670, .05, 6098, .07),
                    DecalKeys.ATTACK_MULTIPLIER,
                    Map.of(2603, .03, 2591, .05, 4666, .07, 6094, .09),
                    MELEE_DEFENSE,
                    Map.of(2600, .03, 3985, .04, 2588, .05, 4663, .07, 6091, .09),
                    MANA_CONVERSION,
                    Map.of(3201, 1.05, 3199, 1.10, 3202, 1.15, 3200, 1.20, 6086, 1.25, 6087, 1.30));

    private static final ToDoubleFunction<JudgedItem> DAMAGE = whole(DecalKeys.DAMAGE);
    private static final ToDoubleFunction<JudgedItem> DEFENSE = decimal(MELEE_DEFENSE);
    private static final ToDoubleFunction<JudgedItem> ATTACK = decimal(DecalKeys.ATTACK_MULTIPLIER);
    private static final DecalKey<Integer> PLAIN_DAMAGE = DecalKeys.whole(DecalKeys.DAMAGE);
    private static final DecalKey<Double> VARIANCE = DecalKeys.decimal(DecalKeys.VARIANCE);
    private static final DecalKey<Double> MULTIPLIER =
            DecalKeys.decimal(DecalKeys.DAMAGE_MULTIPLIER);
    private static final DecalKey<Integer> ELEMENTAL_BONUS = DecalKeys.whole(204);
    private static final DecalKey<Integer> TINKERS = DecalKeys.whole(171);
    private static final DecalKey<Integer> IMBUES = DecalKeys.whole(179);
    private static final DecalKey<Integer> MATERIAL = DecalKeys.whole(131);
    private static final List<DecalKey<Integer>> RATINGS =
            Stream.of(370, 371, 372, 373, 374, 375, 376, 379).map(DecalKeys::whole).toList();

    private BuffedFigures() {}

    static ToDoubleFunction<JudgedItem> whole(int key) {
        return buffed(DecalKeys.whole(key), CANTRIPS.getOrDefault(key, Map.of()), Double::sum);
    }

    static ToDoubleFunction<JudgedItem> decimal(int key) {
        return buffed(
                DecalKeys.decimal(key),
                DECIMAL_CANTRIPS.getOrDefault(key, Map.of()),
                key == MANA_CONVERSION ? (value, factor) -> value * factor : Double::sum);
    }

    /** Cantrips don't count here. */
    static double leastDamage(JudgedItem item) {
        int most = PLAIN_DAMAGE.of(item, 0);
        return most - VARIANCE.of(item, 0.0) * most;
    }

    static double meanDamage(JudgedItem item) {
        double most = DAMAGE.applyAsDouble(item);
        return (most - VARIANCE.of(item, 0.0) * most + most) / 2;
    }

    static double missileDamage(JudgedItem item) {
        return DAMAGE.applyAsDouble(item)
                + (MULTIPLIER.of(item, 0.0) - 1) * 100 / 3
                + ELEMENTAL_BONUS.of(item, 0);
    }

    static double ratings(JudgedItem item) {
        return RATINGS.stream().mapToDouble(key -> key.of(item, 0)).sum();
    }

    static double tinkeredDamage(JudgedItem item) {
        return tinkeredDamage(item, tinkersLeft(item));
    }

    /** Tinkers go to defence first, then to attack, and the rest to damage. */
    static boolean canBeTinkeredTo(JudgedItem item, double damage, double defense, double attack) {
        int left = tinkersLeft(item);
        double reachedDefense = DEFENSE.applyAsDouble(item);
        for (; left > 0 && reachedDefense < defense; left--) {
            reachedDefense += GAIN_OF_A_TINKER;
        }
        double reachedAttack = ATTACK.applyAsDouble(item);
        for (; left > 0 && reachedAttack < attack; left--) {
            reachedAttack += GAIN_OF_A_TINKER;
        }
        return reachedDefense >= defense
                && reachedAttack >= attack
                && tinkeredDamage(item, left) >= damage;
    }

    /** One is kept back for an imbue that the weapon has yet to get. */
    private static int tinkersLeft(JudgedItem item) {
        int left = MOST_TINKERS - Math.clamp(TINKERS.of(item, 0), 0, MOST_TINKERS);
        return MATERIAL.of(item, 0) == 0 ? 0 : IMBUES.of(item, 0) == 0 ? left - 1 : left;
    }

    private static double tinkeredDamage(JudgedItem item, int tinkers) {
        double most = DAMAGE.applyAsDouble(item) + BLOOD_DRINKER;
        double variance = VARIANCE.of(item, 0.0);
        for (int i = 0; i < tinkers; i++) {
            if (expected(most + 1, variance) >= expected(most, variance * GRANITE_FACTOR)) {
                most++;
            } else {
                variance *= GRANITE_FACTOR;
            }
        }
        return expected(most, variance);
    }

    /** Nine plain hits, and one critical hit of twice the most. */
    private static double expected(double most, double variance) {
        return most * (0.9 * (2 - variance) / 2 + 0.2);
    }

    private static ToDoubleFunction<JudgedItem> buffed(
            DecalKey<? extends Number> key,
            Map<Integer, Double> cantrips,
            DoubleBinaryOperator apply) {
        return item -> {
            var plain = key.reader().apply(item);
            if (plain == null) {
                return 0;
            }
            double value = plain.doubleValue();
            for (var spell : item.spells()) {
                var bonus = cantrips.get(spell.value());
                value = bonus == null ? value : apply.applyAsDouble(value, bonus);
            }
            return value;
        };
    }
}
