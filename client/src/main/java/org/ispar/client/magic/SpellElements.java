package org.ispar.client.magic;

import static org.ispar.core.terms.DamageType.ACID;
import static org.ispar.core.terms.DamageType.BLUDGEON;
import static org.ispar.core.terms.DamageType.COLD;
import static org.ispar.core.terms.DamageType.ELECTRIC;
import static org.ispar.core.terms.DamageType.FIRE;
import static org.ispar.core.terms.DamageType.PIERCE;
import static org.ispar.core.terms.DamageType.SLASH;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.client.Spell;
import org.ispar.client.SpellKind;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.MagicSchool;

/**
 * The element of a spell. The DAT files don't state it, but the game's categories come in runs that
 * go through the seven elements in one order.
 */
final class SpellElements {
    private static final List<DamageType> IN_ORDER =
            List.of(ACID, BLUDGEON, COLD, ELECTRIC, FIRE, PIERCE, SLASH);

    /**
     * Where the runs begin of bolts, seekers, bursts, blasts, scatters, volleys, rings, walls,
     * strikes and streaks.
     */
    private static final List<Integer> WAR_RUNS =
            List.of(117, 124, 131, 138, 145, 207, 222, 229, 236, 243);

    /** Those of protections and of banes, where each is followed by its opposite. */
    private static final List<Integer> PAIRED_RUNS = List.of(101, 162);

    private static final Map<Integer, DamageType> OUTSIDE_RUNS =
            Map.of(
                    80,
                    DamageType.HEALTH,
                    82,
                    DamageType.STAMINA,
                    84,
                    DamageType.MANA,
                    636,
                    DamageType.NETHER);

    private SpellElements() {}

    static DamageType of(Spell spell) {
        int category = spell.category().value();
        // Nether blasts are in the category of flame blasts.
        if (spell.school().equals(MagicSchool.VOID_MAGIC) && spell.kind() == SpellKind.PROJECTILE) {
            return DamageType.NETHER;
        }
        return inRun(category, WAR_RUNS, 1)
                .or(() -> inRun(category, PAIRED_RUNS, 2))
                .orElse(OUTSIDE_RUNS.getOrDefault(category, DamageType.NONE));
    }

    private static Optional<DamageType> inRun(int category, List<Integer> starts, int perElement) {
        return starts.stream()
                .filter(start ->
                        category >= start && category < start + perElement * IN_ORDER.size())
                .findFirst()
                .map(start -> IN_ORDER.get((category - start) / perElement));
    }
}
