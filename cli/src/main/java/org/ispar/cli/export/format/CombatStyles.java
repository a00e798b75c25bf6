package org.ispar.cli.export.format;

import java.util.Map;
import java.util.OptionalInt;
import org.ispar.cli.export.content.Weenie;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;

/** A weapon's combat style, which no message tells and without which ACE won't let it be used. */
final class CombatStyles {
    private static final int ONE_HANDED = 2;
    private static final int TWO_HANDED = 8;
    private static final int THROWN = 128;
    private static final int MAGIC = 512;

    /** Those of a bow, a crossbow and an atlatl, by their ammunition. */
    private static final Map<Integer, Integer> LAUNCHERS = Map.of(1, 16, 2, 32, 4, 1024);

    private static final int USE_MELEE = 1;
    private static final int USE_MISSILE = 2;
    private static final int USE_TWO_HANDED = 5;

    private CombatStyles() {}

    static OptionalInt of(Weenie weenie) {
        if (weenie.itemType().has(ItemType.CASTER)) {
            return OptionalInt.of(MAGIC);
        }
        return switch (number(weenie, IntProperty.COMBAT_USE)) {
            case USE_MELEE -> OptionalInt.of(ONE_HANDED);
            case USE_TWO_HANDED -> OptionalInt.of(TWO_HANDED);
            case USE_MISSILE ->
                    OptionalInt.of(
                            LAUNCHERS.getOrDefault(number(weenie, IntProperty.AMMO_TYPE), THROWN));
            default -> OptionalInt.empty();
        };
    }

    private static int number(Weenie weenie, IntProperty key) {
        return weenie.value(key) instanceof Integer known ? known : 0;
    }
}
