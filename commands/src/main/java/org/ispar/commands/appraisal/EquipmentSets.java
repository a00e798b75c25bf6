package org.ispar.commands.appraisal;

import java.util.List;
import java.util.stream.Stream;

/** The names of the sets whose pieces give spells when worn together. No DAT file has them. */
final class EquipmentSets {
    private static final int FIRST = 4;

    private static final List<String> ARMOR =
            List.of(
                    "Carraida's Benediction",
                    "Noble Relic",
                    "Ancient Relic",
                    "Relic Alduressa",
                    "Shou-jen",
                    "Empyrean Rings",
                    "Arm, Mind, Heart",
                    "Coat of Perfect Light",
                    "Leggings of Perfect Light",
                    "Soldier's",
                    "Adept's",
                    "Archer's",
                    "Defender's",
                    "Tinker's",
                    "Crafter's",
                    "Hearty",
                    "Dexterous",
                    "Wise",
                    "Swift",
                    "Hardened",
                    "Reinforced",
                    "Interlocking",
                    "Flame Proof",
                    "Acid Proof",
                    "Cold Proof",
                    "Lightning Proof",
                    "Dedication",
                    "Gladiatorial Clothing",
                    "Ceremonial Clothing",
                    "Protective Clothing",
                    "Beginner's Armor",
                    "Sigil of Defense",
                    "Sigil of Destruction",
                    "Sigil of Fury",
                    "Sigil of Growth",
                    "Sigil of Vigor",
                    "Heroic Protector",
                    "Heroic Destroyer",
                    "Olthoi Armor (damage resistance)",
                    "Olthoi Armor (critical)",
                    "Olthoi Armor (critical resistance)",
                    "Olthoi Armor (damage)",
                    "Upgraded Relic Alduressa",
                    "Upgraded Ancient Relic",
                    "Upgraded Noble Relic");

    /** Cloaks, from 49. Those of retired weapon skills are named for the skills that took over. */
    private static final List<String> WEAVES =
            List.of(
                    "Alchemy",
                    "Arcane Lore",
                    "Armor Tinkering",
                    "Assess Person",
                    "Light Weapons",
                    "Missile Weapons",
                    "Cooking",
                    "Creature Enchantment",
                    "Missile Weapons",
                    "Finesse Weapons",
                    "Deception",
                    "Fletching",
                    "Healing",
                    "Item Enchantment",
                    "Item Tinkering",
                    "Leadership",
                    "Life Magic",
                    "Loyalty",
                    "Light Weapons",
                    "Magic Defense",
                    "Magic Item Tinkering",
                    "Mana Conversion",
                    "Melee Defense",
                    "Missile Defense",
                    "Salvaging",
                    "Light Weapons",
                    "Light Weapons",
                    "Heavy Weapons",
                    "Missile Weapons",
                    "Two Handed Combat",
                    "Light Weapons",
                    "Void Magic",
                    "War Magic",
                    "Weapon Tinkering",
                    "Assess Creature",
                    "Dirty Fighting",
                    "Dual Wield",
                    "Recklessness",
                    "Shield",
                    "Sneak Attack");

    /** From 91, and then again for each grade and element. */
    private static final List<String> SHADOWS =
            List.of("Shrouded Soul", "Darkened Mind", "Clouded Spirit");

    /** From 130. */
    private static final List<String> LATEST =
            List.of(
                    "Shimmering Shadows",
                    "Brown Society Locket",
                    "Yellow Society Locket",
                    "Red Society Band",
                    "Green Society Band",
                    "Purple Society Band",
                    "Blue Society Band",
                    "Gauntlet Garb",
                    "Paragon Missile",
                    "Paragon Caster",
                    "Paragon Melee");

    private static final List<String> NAMES =
            Stream.of(
                            ARMOR.stream(),
                            WEAVES.stream().map(skill -> "Weave of " + skill),
                            Stream.of("Shou-jen Shozoku", "Weave of Summoning"),
                            SHADOWS.stream(),
                            Stream.of("Minor", "Major", "Blackfire")
                                    .flatMap(EquipmentSets::shadows),
                            LATEST.stream())
                    .flatMap(names -> names)
                    .toList();

    private EquipmentSets() {}

    static String name(int set) {
        return set >= FIRST && set - FIRST < NAMES.size() ? NAMES.get(set - FIRST) : "set " + set;
    }

    private static Stream<String> shadows(String grade) {
        return SHADOWS.stream()
                .flatMap(shadow ->
                        Stream.of("Stinging", "Sparking", "Smoldering", "Shivering")
                                .map(element -> grade + " " + element + " " + shadow));
    }
}
