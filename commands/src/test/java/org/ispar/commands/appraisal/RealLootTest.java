package org.ispar.commands.appraisal;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.ispar.capture.Replay;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Material;
import org.ispar.fixtures.TestData;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ObjectAppraised;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Loot from ACE's generator: all that the server stored, and that retail shows, is in the text. */
class RealLootTest {
    /** The server's own bookkeeping, and what only decides how other properties are shown. */
    private static final Set<String> NOT_SHOWN =
            Set.of(
                    "itemType",
                    "paletteTemplate",
                    "mass",
                    "validLocations",
                    "itemUseable",
                    "uiEffects",
                    "defaultCombatStyle",
                    "physicsState",
                    "targetType",
                    "hookPlacement",
                    "hookType",
                    "tsysMutationData",
                    "placement",
                    "creationTimestamp",
                    "placementPosition",
                    "armorType",
                    "version",
                    "combatUse",
                    "parentLocation",
                    "weaponRange",
                    "currentWieldedLocation",
                    "itemXpStyle",
                    "cloakWeaveProc",
                    "defaultScale",
                    "heartbeatInterval",
                    "slayerDamageBonus",
                    "checkpointTimestamp");

    /** By property, a pattern for its stored value. */
    private static final Map<String, DoubleFunction<String>> SHOWN =
            Map.ofEntries(
                    entry("value", whole("Value: %,d")),
                    entry("encumbranceVal", whole("Burden: %d")),
                    entry("materialType", it -> "Material: " + Names.of(Material.of((int) it))),
                    entry("gemType", it -> "Gems: " + Names.of(Material.of((int) it)) + " x\\d"),
                    entry("gemCount", whole("Gems: .* x%d")),
                    entry("itemWorkmanship", whole("Workmanship: %d")),
                    entry("numTimesTinkered", whole("Tinkered: %d times")),
                    entry(
                            "equipmentSetId",
                            among(Map.of(29, "Set: Lightning Proof", 55, "Set: Weave of Cooking"))),
                    entry("gearCritDamage", whole("Ratings: Crit Damage %d")),
                    entry("weaponSkill", among(Map.of(47, "Skill: Missile Weapons .*"))),
                    entry("weaponType", among(Map.of(8, "Skill: .*\\(Bow\\)"))),
                    entry("weaponTime", whole("Speed: %d")),
                    entry("ammoType", among(Map.of(1, "Ammunition: Arrow"))),
                    entry("maximumVelocity", among(Map.of(27, "Range: 76 m"))),
                    entry(
                            "damageType",
                            among(
                                    Map.of(
                                            1,
                                            "Spell damage: Slash .*",
                                            4,
                                            "Damage: Bludgeon .*",
                                            8,
                                            "Spell damage: Cold .*"))),
                    entry("damageMod", bonus("Damage: modifier")),
                    entry("elementalDamageBonus", whole("Damage: \\w+ \\+%d")),
                    entry("elementalDamageMod", bonus("Spell damage: \\w+")),
                    entry("weaponDefense", bonus("Bonuses: Melee Defense")),
                    entry("weaponMagicDefense", bonus("Bonuses: Magic Defense")),
                    entry(
                            "manaConversionMod",
                            it -> bonus("Bonuses: Mana Conversion").apply(it + 1)),
                    entry("clothingPriority", among(Map.of(1024, "Covers: Chest"))),
                    entry("armorLevel", whole("Armor: %d")),
                    entry("imbuedEffect", among(Map.of(1, "Imbued: Critical Strike"))),
                    entry("slayerCreatureType", among(Map.of(1, "Properties: Olthoi slayer"))),
                    entry("resistMagic", among(Map.of(9999, "Properties: Unenchantable"))),
                    entry(
                            "wieldRequirements",
                            among(Map.of(2, "To wield: base .*", 7, "To wield: level .*"))),
                    entry(
                            "wieldSkillType",
                            among(
                                    Map.of(
                                            1,
                                            "To wield: level .*",
                                            34,
                                            "To wield: base War Magic .*",
                                            47,
                                            "To wield: base Missile Weapons .*"))),
                    entry("wieldDifficulty", whole("To wield: .* %d \\((not )?met.*")),
                    entry("itemDifficulty", whole("To activate: Arcane Lore %d \\((not )?met.*")),
                    entry(
                            "itemSkillLevelLimit",
                            whole("To activate: (?!Arcane).* %d \\((not )?met.*")),
                    entry("itemMaxLevel", whole("Item level: \\d of %d")),
                    entry("itemSpellcraft", whole("Spellcraft: %d")),
                    entry("itemCurMana", whole("Mana: %,d of .*")),
                    entry("itemMaxMana", whole("Mana: .* of %,d")),
                    entry("itemManaCost", whole("Mana cost: %d a cast")),
                    entry("manaRate", it -> "Mana cost: 1 every " + Math.round(-1 / it) + " s"));

    @Test
    void everyPropertyThatRetailShowsIsInTheText() throws IOException {
        var worlds = new HashMap<ObjectGuid, WorldSnapshot>();
        try (var replay =
                Replay.builder(TestData.realContent("appraisals.pcapng"))
                        .onEvent((_, event) -> {
                            if (event instanceof ObjectAppraised it) {
                                worlds.put(it.guid(), it.world());
                            }
                        })
                        .open()) {
            replay.playToEnd();
        }

        var items = TestData.json(TestData.realContent("appraisals.json")).get("items");
        assertThat(items).hasSize(6);
        for (var item : items) {
            var guid = ObjectGuid.parse(item.get("guid").asString());
            var world = worlds.get(guid);
            var thing = world.object(guid).orElseThrow();
            var facts =
                    AppraisalSheet.of(thing, Viewer.withoutDats(world.player())).stream()
                            .map(fact -> fact.label() + ": " + fact.text())
                            .toList();

            assertThat(thing.displayName()).isEqualTo(item.get("name").asString());
            item.get("spells")
                    .forEach(spell -> assertThat(facts).contains("Spells: spell " + spell.asInt()));
            for (var kind : List.of("int", "float")) {
                item.get(kind)
                        .forEachEntry((key, value) -> {
                            if (isShown(item, key, value.asDouble())) {
                                var pattern = pattern(key, value.asDouble());
                                assertThat(facts)
                                        .as("%s of %s: %s", key, thing, pattern)
                                        .anyMatch(fact -> fact.matches(pattern));
                            }
                        });
            }
        }
    }

    private static boolean isShown(JsonNode item, String key, double value) {
        if (key.startsWith("armorModVs")) {
            return item.at("/int/armorLevel").asInt() > 0;
        }
        return switch (key) {
            case "gemType" -> item.at("/int/gemCount").asInt() > 0;
            // Without a kind of requirement, the server ignores the other two.
            case "wieldSkillType", "wieldDifficulty" -> item.get("int").has("wieldRequirements");
            case "weaponOffense" -> value != 1;
            // A cloak covers no part of the body.
            case "clothingPriority" -> value != 0x20000;
            default -> value != 0 && !NOT_SHOWN.contains(key);
        };
    }

    private static String pattern(String key, double value) {
        if (key.startsWith("armorModVs")) {
            return "Protection: %s x%s = \\d+"
                    .formatted(
                            key.substring("armorModVs".length()),
                            BigDecimal.valueOf(value).stripTrailingZeros());
        }
        assertThat(SHOWN).containsKey(key);
        return SHOWN.get(key).apply(value);
    }

    private static DoubleFunction<String> whole(String format) {
        return value -> String.format(Locale.ROOT, format, (int) value);
    }

    private static DoubleFunction<String> bonus(String start) {
        return value -> start + " \\+" + Math.round((value - 1) * 100) + "%";
    }

    private static DoubleFunction<String> among(Map<Integer, String> patterns) {
        return value -> patterns.get((int) value);
    }
}
