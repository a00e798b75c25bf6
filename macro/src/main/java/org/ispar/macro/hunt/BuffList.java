package org.ispar.macro.hunt;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.terms.Skill;
import org.ispar.world.player.Player;

/**
 * The families of buff that suit a character's skills, in the order in which they help each other.
 */
final class BuffList {
    private static final List<String> FOR_ALL =
            List.of(
                    "Strength Self",
                    "Endurance Self",
                    "Coordination Self",
                    "Quickness Self",
                    "Armor Self",
                    "Regeneration Self",
                    "Rejuvenation Self",
                    "Mana Renewal Self",
                    "Blade Protection Self",
                    "Piercing Protection Self",
                    "Bludgeoning Protection Self",
                    "Fire Protection Self",
                    "Cold Protection Self",
                    "Acid Protection Self",
                    "Lightning Protection Self",
                    "Aura of Defender Self");

    private static final List<Map.Entry<Skill, String>> FOR_CASTING =
            List.of(
                    Map.entry(Skill.MANA_CONVERSION, "Mana Conversion Mastery Self"),
                            Map.entry(Skill.MANA_CONVERSION, "Aura of Hermetic Link Self"),
                    Map.entry(Skill.LIFE_MAGIC, "Life Magic Mastery Self"),
                            Map.entry(Skill.ITEM_ENCHANTMENT, "Item Enchantment Mastery Self"));

    private static final List<Map.Entry<Skill, String>> FOR_SKILLS =
            List.of(
                    Map.entry(Skill.MELEE_DEFENSE, "Invulnerability Self"),
                            Map.entry(Skill.MISSILE_DEFENSE, "Impregnability Self"),
                    Map.entry(Skill.MAGIC_DEFENSE, "Magic Resistance Self"),
                            Map.entry(Skill.WAR_MAGIC, "War Magic Mastery Self"),
                    Map.entry(Skill.VOID_MAGIC, "Void Magic Mastery Self"),
                            Map.entry(Skill.HEAVY_WEAPONS, "Heavy Weapon Mastery Self"),
                    Map.entry(Skill.LIGHT_WEAPONS, "Light Weapon Mastery Self"),
                            Map.entry(Skill.FINESSE_WEAPONS, "Finesse Weapon Mastery Self"),
                    Map.entry(Skill.MISSILE_WEAPONS, "Missile Weapon Mastery Self"),
                            Map.entry(Skill.TWO_HANDED_COMBAT, "Two Handed Combat Mastery Self"),
                    Map.entry(Skill.SHIELD, "Shield Mastery Self"),
                            Map.entry(Skill.DUAL_WIELD, "Dual Wield Mastery Self"),
                    Map.entry(Skill.RECKLESSNESS, "Recklessness Mastery Self"),
                            Map.entry(Skill.SNEAK_ATTACK, "Sneak Attack Mastery Self"),
                    Map.entry(Skill.DIRTY_FIGHTING, "Dirty Fighting Mastery Self"),
                            Map.entry(Skill.HEALING, "Healing Mastery Self"),
                    Map.entry(Skill.ARCANE_LORE, "Arcane Enlightenment Self"),
                            Map.entry(Skill.RUN, "Sprint Self"),
                    Map.entry(Skill.JUMP, "Jumping Mastery Self"),
                            Map.entry(Skill.SALVAGING, "Arcanum Salvaging Self"));

    private static final List<String> FOR_WEAPONS =
            List.of(
                    "Aura of Blood Drinker Self",
                    "Aura of Heart Seeker Self",
                    "Aura of Swift Killer Self");

    /** Cast on the character, these go to all that it wears. */
    static final List<String> FOR_GEAR =
            List.of(
                    "Impenetrability",
                    "Blade Bane",
                    "Piercing Bane",
                    "Bludgeon Bane",
                    "Flame Bane",
                    "Frost Bane",
                    "Acid Bane",
                    "Lightning Bane");

    private BuffList() {}

    static List<String> of(Player player, HuntSettings settings, boolean fightsByMagic) {
        return Stream.of(
                        List.of(
                                "Creature Enchantment Mastery Self",
                                "Focus Self",
                                "Willpower Self"),
                        trained(player, FOR_CASTING),
                        FOR_ALL,
                        trained(player, FOR_SKILLS),
                        fightsByMagic ? List.of("Aura of Spirit Drinker Self") : FOR_WEAPONS,
                        settings.buffsGear ? FOR_GEAR : List.<String>of(),
                        settings.extraBuffs)
                .flatMap(List::stream)
                .filter(name ->
                        settings.unwantedBuffs.stream()
                                .noneMatch(unwanted ->
                                        name.regionMatches(
                                                true, 0, unwanted, 0, unwanted.length())))
                .toList();
    }

    private static List<String> trained(Player player, List<Map.Entry<Skill, String>> buffs) {
        return buffs.stream()
                .filter(buff -> CastableSpells.isTrained(player, buff.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }
}
