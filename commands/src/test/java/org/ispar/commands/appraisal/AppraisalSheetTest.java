package org.ispar.commands.appraisal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.commands.appraisal.Appraised.item;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.CreatureType;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult.ArmorHighlights;
import org.ispar.protocol.message.appraisal.AppraisalResult.WeaponHighlights;
import org.ispar.protocol.message.appraisal.ArmorLevels;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.ArmorStats;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.ispar.protocol.message.appraisal.WeaponStats;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.player.Player;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppraisalSheetTest {
    private static Player player;

    @BeforeAll
    static void takeANewCharacter() {
        try (var world = PracticeWorld.start()) {
            player = world.connect().world().player();
        }
    }

    @Test
    void aWeaponsEnchantedValuesAreMarked() {
        var sword =
                item().with(IntProperty.WEAPON_TYPE, 2)
                        .with(FloatProperty.WEAPON_DEFENSE, 1.0)
                        .with(FloatProperty.WEAPON_MAGIC_DEFENSE, 1.015)
                        .and(it ->
                                it.weapon(
                                                new WeaponProfile(
                                                        DamageType.SLASH.with(DamageType.PIERCE),
                                                        30,
                                                        Skill.HEAVY_WEAPONS,
                                                        50,
                                                        0.45,
                                                        1,
                                                        1,
                                                        1,
                                                        1.12,
                                                        0))
                                        .weaponHighlights(
                                                new WeaponHighlights(
                                                        WeaponStats.DAMAGE.with(
                                                                WeaponStats.MELEE_DEFENSE),
                                                        WeaponStats.DAMAGE)));

        assertThat(lines(sword))
                .containsExactly(
                        "Skill        Heavy Weapons (Sword)",
                        "Damage       27.5 to 50 Slash/Pierce (buffed)",
                        "Speed        30",
                        "Bonuses      Attack +12%, Melee Defense +0% (debuffed), Magic Defense +1.5%");
        assertThat(facts(sword))
                .map(Fact::tone)
                .containsSubsequence(Tone.GOOD, Tone.PLAIN, Tone.BAD);
    }

    @Test
    void aLauncherAddsToItsAmmunition() {
        var bow =
                item().with(IntProperty.VALID_LOCATIONS, EquipMask.MISSILE_WEAPON.value())
                        .with(IntProperty.AMMO_TYPE, 1)
                        .with(IntProperty.ELEMENTAL_DAMAGE_BONUS, 9)
                        .and(it ->
                                it.weapon(
                                        new WeaponProfile(
                                                DamageType.FIRE,
                                                40,
                                                Skill.MISSILE_WEAPONS,
                                                4,
                                                0,
                                                2.1,
                                                1,
                                                21,
                                                1,
                                                0)));

        assertThat(lines(bow))
                .contains(
                        "Damage       +4, modifier +110%, Fire +9",
                        "Range        45 m", "Ammunition   Arrow");
    }

    @Test
    void aCasterHasItsOwnBonuses() {
        var wand =
                item().with(IntProperty.DAMAGE_TYPE, DamageType.ACID.value())
                        .with(FloatProperty.ELEMENTAL_DAMAGE_MOD, 1.18)
                        .with(FloatProperty.MANA_CONVERSION_MOD, 0.06);

        assertThat(lines(wand))
                .containsExactly(
                        "Bonuses      Mana Conversion +6%",
                        "Spell damage Acid +18%, +9% against players");
    }

    @Test
    void armourGivesItsLevelAgainstEachKindOfDamage() {
        var coat =
                item().with(IntProperty.ARMOR_LEVEL, 200)
                        .with(
                                IntProperty.CLOTHING_PRIORITY,
                                Coverage.OUTERWEAR_CHEST.with(Coverage.HANDS).value())
                        .and(it ->
                                it.armor(new ArmorProfile(1.2f, 1, 1, 1, 0.4f, 1, 1, 1))
                                        .armorHighlights(
                                                new ArmorHighlights(
                                                        ArmorStats.ARMOR_LEVEL.with(
                                                                ArmorStats.FIRE_PROTECTION),
                                                        ArmorStats.ARMOR_LEVEL)));

        assertThat(texts(coat))
                .contains(
                        "Chest",
                        "Hands",
                        "200 (buffed)",
                        "Slash x1.2 = 240",
                        "Fire x0.4 = 80 (debuffed)");
        assertThat(lines(coat)).allMatch(line -> line.length() < 100);
    }

    @Test
    void aRequirementIsMetFromItsVeryFigure() {
        int base = player.skill(Skill.RUN).base();

        assertThat(texts(wielding(2, Skill.RUN.value(), base)))
                .containsExactly("base Run " + base + " (met)");
        assertThat(facts(wielding(2, Skill.RUN.value(), base + 1)))
                .containsExactly(
                        new Fact(
                                "To wield",
                                "base Run %d (not met: you have %d)".formatted(base + 1, base),
                                Tone.BAD,
                                ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    1 | 2 | 900 | Missile Weapons 900 (not met
                    3 | 1 | 5 | Strength 5 (met)
                    4 | 5 | 900 | base Focus 900 (not met
                    5 | 1 | 2 | Max Health 2 (met)
                    6 | 5 | 900 | base Max Mana 900 (not met
                    7 | 1 | 150 | level 150 (not met: you have 1)
                    8 | 24 | 2 | trained Run (met)
                    8 | 39 | 3 | specialized Cooking (not met)
                    9 | 288 | 301 | Eldrytch Web standing 301 (not met: you have 0)
                    11 | 0 | 5 | being Lugian (not met)
                    12 | 0 | 9 | Empyrean heritage (not met)
                    77 | 1 | 2 | requirement 77: 1, 2
                    """)
    void eachKindOfWieldRequirementIsSaid(int kind, int subject, int amount, String text) {
        assertThat(texts(wielding(kind, subject, amount)))
                .singleElement()
                .asString()
                .startsWith(text);
    }

    @Test
    void activationAndUseHaveTheirOwnRequirements() {
        var essence =
                item().with(IntProperty.ITEM_DIFFICULTY, 900)
                        .with(IntProperty.APPRAISAL_ITEM_SKILL, Skill.RUN.value())
                        .with(IntProperty.ITEM_SKILL_LEVEL_LIMIT, 1)
                        .with(BoolProperty.APPRAISAL_HAS_ALLOWED_ACTIVATOR, true)
                        .with(StringProperty.CRAFTSMAN_NAME, player.name())
                        .with(IntProperty.USE_REQUIRES_SKILL, Skill.RUN.value())
                        .with(IntProperty.USE_REQUIRES_SKILL_LEVEL, 2)
                        .with(IntProperty.MAX_LEVEL, 20);

        assertThat(lines(essence))
                .contains("To use       trained Run (met), Run 2 (met), level 20 at most (met)");
        assertThat(texts(essence))
                .contains("being " + player.name() + " (met)", "Run 1 (met)")
                .anyMatch(text -> text.startsWith("Arcane Lore 900 (not met"));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 250, 2 of 5, 250 of 300",
        "2, 699, 2 of 5, 699 of 700",
        "2, 700, 3 of 5, '700 of 1,500'",
        "2, 3100, 5 of 5, '3,100 of 3,100'",
        "3, 299, 1 of 5, 299 of 300"
    })
    void anItemsLevelFollowsFromItsExperience(
            int style, long earned, String level, String experience) {
        var cloak =
                item().with(IntProperty.ITEM_MAX_LEVEL, 5)
                        .with(IntProperty.ITEM_XP_STYLE, style)
                        .with(LongProperty.ITEM_BASE_XP, 100L)
                        .with(LongProperty.ITEM_TOTAL_XP, earned);

        assertThat(texts(cloak)).containsExactly(level, experience);
    }

    @ParameterizedTest
    @CsvSource({
        "3, set 3",
        "13, Soldier's",
        "41, Heroic Destroyer",
        "49, Weave of Alchemy",
        "88, Weave of Sneak Attack",
        "93, Clouded Spirit",
        "111, Major Sparking Darkened Mind",
        "130, Shimmering Shadows",
        "140, Paragon Melee",
        "141, set 141"
    })
    void setsAreNamed(int set, String name) {
        assertThat(texts(item().with(IntProperty.EQUIPMENT_SET_ID, set))).containsExactly(name);
    }

    @Test
    void whatWasDoneToAnItemIsListed() {
        var item =
                item().with(IntProperty.IMBUED_EFFECT, 0x200)
                        .with(IntProperty.IMBUED_EFFECT_3, 0x8000_0000)
                        .with(IntProperty.SLAYER_CREATURE_TYPE, CreatureType.UNDEAD.value())
                        .with(IntProperty.BONDED, -2)
                        .with(IntProperty.GEAR_CRIT, 2)
                        .with(IntProperty.NUM_TIMES_TINKERED, 3)
                        .with(StringProperty.TINKER_NAME, "Oda")
                        .with(IntProperty.ITEM_WORKMANSHIP, 22)
                        .with(IntProperty.NUM_ITEMS_IN_MATERIAL, 3)
                        .with(StringProperty.INSCRIPTION, "Keep it\nsharp")
                        .with(StringProperty.SCRIBE_NAME, "Wen");

        assertThat(lines(item))
                .containsExactly(
                        "Workmanship  7.33",
                        "Salvaged     from 3 items",
                        "Tinkered     3 times, last by Oda",
                        "Ratings      Crit 2",
                        "Imbued       Fire Rending, Phantasmal",
                        "Properties   Undead slayer, Destroyed on death",
                        "Inscription  Keep it",
                        "             sharp",
                        "Inscribed by Wen");
    }

    @Test
    void theSamePropertiesMeanOtherThingsOnOtherTools() {
        var food =
                item().with(IntProperty.BOOSTER_ENUM, Vital.STAMINA.value())
                        .with(IntProperty.BOOST_VALUE, 25);
        var pick = item().with(IntProperty.RESIST_LOCKPICK, 50);

        assertThat(lines(food)).containsExactly("Restores     25 Stamina");
        assertThat(lines(food.with(FloatProperty.HEALKIT_MOD, 1.5)))
                .containsExactly(
                        "Bonuses      Healing +25, Restoration +50%", "Restores     Stamina");
        assertThat(lines(pick)).containsExactly("Bonuses      Lockpick +50");
        assertThat(
                        lines(
                                pick.with(BoolProperty.LOCKED, true)
                                        .with(IntProperty.APPRAISAL_LOCKPICK_SUCCESS_PERCENT, 18)))
                .containsExactly("Lock         locked, resistance 50, 18% chance to pick");
    }

    @Test
    void aContainerWithNoLimitDoesNotHold255() {
        assertThat(
                        texts(
                                item().with(IntProperty.ITEMS_CAPACITY, 24)
                                        .with(IntProperty.CONTAINERS_CAPACITY, 255)))
                .containsExactly("24 items");
    }

    @Test
    void aSpellComesWithItsDescription() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var spell = bot.spells().getFirst();
            var gem =
                    item().with(FloatProperty.MANA_RATE, -0.05)
                            .and(it ->
                                    it.spells(
                                            List.of(
                                                    new LayeredSpell(spell.id(), 0),
                                                    new LayeredSpell(
                                                            new SpellId(30_000), 0x8000))));

            assertThat(spell.description()).isNotBlank();
            assertThat(AppraisalLines.of(AppraisalSheet.of(gem.build(), Viewer.of(player, bot))))
                    .containsExactly(
                            "Mana cost    1 every 20 s",
                            "Spells       " + spell.name() + ": " + spell.description(),
                            "Enchantments spell 30000");
        }
    }

    @Test
    void aPlayerHasArmourLevelsAndCompany() {
        var other =
                new Appraised(
                                ItemType.CREATURE,
                                ObjectFlags.PLAYER.with(ObjectFlags.PK_LITE_STATUS))
                        .with(IntProperty.GENDER, 2)
                        .with(IntProperty.HERITAGE_GROUP, 3)
                        .with(IntProperty.CHARACTER_TITLE_ID, 7)
                        .with(IntProperty.ALLEGIANCE_RANK, 2)
                        .with(StringProperty.MONARCHS_TITLE, "Lord Bran")
                        .with(StringProperty.PATRONS_TITLE, "Lady Wen")
                        .with(IntProperty.AGE, 90_060)
                        .with(IntProperty.FACTION_1_BITS, 4)
                        .with(IntProperty.SOCIETY_RANK_RADBLO, 301)
                        .and(it ->
                                it.creature(
                                                new CreatureProfileBuilder()
                                                        .health(5)
                                                        .maxHealth(9)
                                                        .build())
                                        .armorLevels(
                                                new ArmorLevels(1, 10_199, 3, 4, 5, 6, 7, 8, 9)));
        var viewer =
                new Viewer(player, _ -> Optional.empty(), title -> Optional.of("Warden " + title));

        assertThat(AppraisalSheet.of(other.build(), viewer))
                .map(Fact::text)
                .containsSubsequence(
                        "Female",
                        "Sho",
                        "Warden 7",
                        "PK Lite",
                        "5 of 9",
                        "Head 1",
                        "Chest 200 (unenchantable)",
                        "Foot 9",
                        "rank 2",
                        "Lord Bran",
                        "Lady Wen",
                        "Knight of the Radiant Blood",
                        "1 d 1 h 1 min");
    }

    @Test
    void noValueFromAServerBreaksIt() {
        var random = new Random(14);
        var wholes =
                List.of(
                        Integer.MIN_VALUE,
                        -1,
                        0,
                        1,
                        2,
                        3,
                        4,
                        5,
                        6,
                        8,
                        9,
                        10,
                        12,
                        13,
                        Integer.MAX_VALUE);
        var reals = List.of(Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, 0.0, 1e300);
        for (int round = 0; round < 200; round++) {
            var thing =
                    new Appraised(
                                    round % 4 == 0 ? ItemType.CREATURE : ItemType.MISC,
                                    ObjectFlags.NONE)
                            .and(it -> it.creature(new CreatureProfileBuilder().build()))
                            .with(LongProperty.ITEM_BASE_XP, random.nextLong())
                            .with(LongProperty.ITEM_TOTAL_XP, random.nextLong());
            Named.all(IntProperty.class).stream()
                    .filter(_ -> random.nextInt(4) > 0)
                    .forEach(key -> thing.with(key, wholes.get(random.nextInt(wholes.size()))));
            Named.all(FloatProperty.class)
                    .forEach(key -> thing.with(key, reals.get(random.nextInt(reals.size()))));

            assertThat(lines(thing)).isNotEmpty();
        }
    }

    private static Appraised wielding(int kind, int subject, int amount) {
        return item().with(IntProperty.WIELD_REQUIREMENTS_2, kind)
                .with(IntProperty.WIELD_SKILL_TYPE_2, subject)
                .with(IntProperty.WIELD_DIFFICULTY_2, amount);
    }

    private static List<Fact> facts(Appraised thing) {
        return AppraisalSheet.of(thing.build(), Viewer.withoutDats(player));
    }

    private static List<String> texts(Appraised thing) {
        return facts(thing).stream().map(Fact::text).toList();
    }

    private static List<String> lines(Appraised thing) {
        return AppraisalLines.of(facts(thing));
    }
}
