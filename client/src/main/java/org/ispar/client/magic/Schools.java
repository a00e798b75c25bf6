package org.ispar.client.magic;

import java.util.Map;
import java.util.Optional;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.Skill;
import org.ispar.world.WorldSnapshot;

/** Each school's skill, and the two things that shorten its formulas. */
final class Schools {
    private record School(Skill skill, int fociClass, IntProperty infusion) {}

    private static final Map<MagicSchool, School> ALL =
            Map.of(
                    MagicSchool.CREATURE_ENCHANTMENT,
                            new School(
                                    Skill.CREATURE_ENCHANTMENT,
                                    15268,
                                    IntProperty.AUGMENTATION_INFUSED_CREATURE_MAGIC),
                    MagicSchool.ITEM_ENCHANTMENT,
                            new School(
                                    Skill.ITEM_ENCHANTMENT,
                                    15269,
                                    IntProperty.AUGMENTATION_INFUSED_ITEM_MAGIC),
                    MagicSchool.LIFE_MAGIC,
                            new School(
                                    Skill.LIFE_MAGIC,
                                    15270,
                                    IntProperty.AUGMENTATION_INFUSED_LIFE_MAGIC),
                    MagicSchool.WAR_MAGIC,
                            new School(
                                    Skill.WAR_MAGIC,
                                    15271,
                                    IntProperty.AUGMENTATION_INFUSED_WAR_MAGIC),
                    MagicSchool.VOID_MAGIC,
                            new School(
                                    Skill.VOID_MAGIC,
                                    43173,
                                    IntProperty.AUGMENTATION_INFUSED_VOID_MAGIC));

    private Schools() {}

    static Optional<Skill> skillOf(MagicSchool school) {
        return Optional.ofNullable(ALL.get(school)).map(School::skill);
    }

    /** Whether the character carries the school's foci, or has been infused with it. */
    static boolean hasFoci(WorldSnapshot world, MagicSchool school) {
        var known = ALL.get(school);
        return known != null
                && (world.player().get(known.infusion()).orElse(0) > 0
                        || world.inventory().stream()
                                .anyMatch(item -> item.weenieClass().value() == known.fociClass()));
    }
}
