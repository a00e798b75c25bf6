package org.ispar.commands.appraisal;

import java.util.List;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;

/** What armour, clothing or a shield covers, and how well. */
final class ArmorFacts {
    private record Protection(DamageType against, FloatProperty factor) {}

    private record Part(String name, Coverage layers) {}

    private static final List<Protection> PROTECTIONS =
            List.of(
                    new Protection(DamageType.SLASH, FloatProperty.ARMOR_MOD_VS_SLASH),
                    new Protection(DamageType.PIERCE, FloatProperty.ARMOR_MOD_VS_PIERCE),
                    new Protection(DamageType.BLUDGEON, FloatProperty.ARMOR_MOD_VS_BLUDGEON),
                    new Protection(DamageType.COLD, FloatProperty.ARMOR_MOD_VS_COLD),
                    new Protection(DamageType.FIRE, FloatProperty.ARMOR_MOD_VS_FIRE),
                    new Protection(DamageType.ACID, FloatProperty.ARMOR_MOD_VS_ACID),
                    new Protection(DamageType.ELECTRIC, FloatProperty.ARMOR_MOD_VS_ELECTRIC),
                    new Protection(DamageType.NETHER, FloatProperty.ARMOR_MOD_VS_NETHER));

    private static final List<Part> PARTS =
            List.of(
                    new Part("Head", Coverage.HEAD),
                    new Part("Chest", Coverage.UNDERWEAR_CHEST.with(Coverage.OUTERWEAR_CHEST)),
                    new Part(
                            "Abdomen", Coverage.UNDERWEAR_ABDOMEN.with(Coverage.OUTERWEAR_ABDOMEN)),
                    new Part(
                            "Upper Arms",
                            Coverage.UNDERWEAR_UPPER_ARMS.with(Coverage.OUTERWEAR_UPPER_ARMS)),
                    new Part(
                            "Lower Arms",
                            Coverage.UNDERWEAR_LOWER_ARMS.with(Coverage.OUTERWEAR_LOWER_ARMS)),
                    new Part("Hands", Coverage.HANDS),
                    new Part(
                            "Upper Legs",
                            Coverage.UNDERWEAR_UPPER_LEGS.with(Coverage.OUTERWEAR_UPPER_LEGS)),
                    new Part(
                            "Lower Legs",
                            Coverage.UNDERWEAR_LOWER_LEGS.with(Coverage.OUTERWEAR_LOWER_LEGS)),
                    new Part("Feet", Coverage.FEET));

    private ArmorFacts() {}

    static void add(FactList facts) {
        var covered = Coverage.of(facts.number(IntProperty.CLOTHING_PRIORITY));
        PARTS.forEach(part -> facts.addIf(covered.hasAny(part.layers()), "Covers", part.name()));
        int level = facts.number(IntProperty.ARMOR_LEVEL);
        if (level == 0 && !facts.isEnchanted(IntProperty.ARMOR_LEVEL)) {
            return;
        }
        facts.add("Armor", IntProperty.ARMOR_LEVEL);
        for (var protection : PROTECTIONS) {
            facts.told()
                    .get(protection.factor())
                    .ifPresent(factor ->
                            facts.add(
                                    "Protection",
                                    "%s x%s = %s"
                                            .formatted(
                                                    Names.of(protection.against()),
                                                    Figures.rounded(factor),
                                                    Figures.whole(Math.round(level * factor))),
                                    protection.factor()));
        }
    }
}
