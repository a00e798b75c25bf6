package org.ispar.world.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.world.testing.Hero.hero;
import static org.ispar.world.testing.Says.buff;
import static org.ispar.world.testing.Says.layered;
import static org.ispar.world.testing.TestWorld.worldOf;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.dat.Dats;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.magic.PurgeBadEnchantments;
import org.ispar.protocol.message.magic.PurgeEnchantments;
import org.ispar.protocol.message.magic.RemoveEnchantment;
import org.ispar.protocol.message.magic.RemoveEnchantments;
import org.ispar.protocol.message.magic.SpellForgotten;
import org.ispar.protocol.message.magic.SpellLearned;
import org.ispar.protocol.message.magic.UpdateEnchantment;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.PrivateUpdateAttribute;
import org.ispar.protocol.message.property.PrivateUpdateInt;
import org.ispar.protocol.message.property.PrivateUpdateSkillRanks;
import org.ispar.protocol.message.property.PrivateUpdateTraining;
import org.ispar.protocol.message.property.PrivateUpdateVital;
import org.ispar.protocol.message.property.PrivateUpdateVitalLevel;
import org.ispar.protocol.message.property.VitalState;
import org.ispar.world.events.EnchantmentRemoved;
import org.ispar.world.events.VitalChanged;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatTotalsTest {
    private static final UpdateEnchantment VITAE =
            new UpdateEnchantment(
                    buff(666, EnchantmentType.SKILL, Skill.NONE, 0.9f)
                            .type(EnchantmentType.of(0xA06012))
                            .duration(-1)
                            .build());

    @Test
    void aVitalsMaximumIsItsFormulaRoundedPlusItsOwnPoints() {
        var player =
                worldOf(
                                hero().with(IntProperty.GEAR_MAX_HEALTH, 3)
                                        .with(IntProperty.ENLIGHTENMENT, 2))
                        .hear(
                                new PrivateUpdateAttribute(
                                        0, Attribute.ENDURANCE, new AttributeState(11, 90, 0)),
                                new PrivateUpdateVital(
                                        0, Vital.MAX_HEALTH, new VitalState(20, 5, 900, 33)))
                        .player();

        assertThat(player.health())
                .extracting(VitalLevel::current, VitalLevel::maximum, VitalLevel::ranks)
                .containsExactly(33, 51 + 25 + 3 + 4, 20);
        assertThat(player.stamina().maximum()).isEqualTo(101);
        assertThat(player.vital(Vital.MAX_MANA).maximum()).isEqualTo(100);
    }

    @Test
    void multiplyingSpellsAndVitaeComeBeforeAddingOnes() {
        var benediction =
                buff(3, EnchantmentType.VITAL, Vital.MAX_HEALTH, 1.1f)
                        .type(EnchantmentType.VITAL.with(EnchantmentType.MULTIPLICATIVE));
        var world =
                worldOf(
                        hero().under(
                                        buff(1, EnchantmentType.ATTRIBUTE, Attribute.ENDURANCE, 100)
                                                .build())
                                .under(buff(2, EnchantmentType.VITAL, Vital.MAX_HEALTH, 20).build())
                                .under(benediction.build()));

        var player = world.hear(VITAE).player();

        assertThat(player.health().maximum()).isEqualTo(99 + 20);
        assertThat(player.health().base()).isEqualTo(50);
        assertThat(player.attribute(Attribute.ENDURANCE).current()).isEqualTo(200);
        assertThat(player.skill(Skill.RUN).current()).isEqualTo(90);
        assertThat(player.vitae()).isEqualTo(0.9f);
    }

    @Test
    void ofOneCategoryOnlyTheStrongestCountsAndOfEqualsTheLatest() {
        var world = worldWith(strength(1, 30, 5), strength(2, 10, 1));
        assertThat(world.player().attribute(Attribute.STRENGTH).current()).isEqualTo(130);

        assertThat(
                        world.pass(1)
                                .hear(strength(3, 25, 5))
                                .player()
                                .attribute(Attribute.STRENGTH)
                                .current())
                .isEqualTo(125);
        assertThat(
                        world.hear(new RemoveEnchantments(List.of(layered(1), layered(3))))
                                .player()
                                .attribute(Attribute.STRENGTH)
                                .current())
                .isEqualTo(110);
    }

    @Test
    void spellsCannotTakeAnAttributeBelowTen() {
        assertThat(worldWith(strength(1, -500, 1)).player().attribute(Attribute.STRENGTH).current())
                .isEqualTo(10);
    }

    @Test
    void aSpellOnAllDefencesLeavesOtherSkillsAlone() {
        var type =
                EnchantmentType.SKILL
                        .with(EnchantmentType.ADDITIVE)
                        .with(EnchantmentType.MULTIPLE_STAT)
                        .with(EnchantmentType.DEFENSE_SKILLS);
        var player =
                worldOf(
                                hero().skilled(Skill.MELEE_DEFENSE, Training.TRAINED, 0)
                                        .under(
                                                buff(1, EnchantmentType.SKILL, Skill.NONE, -20)
                                                        .type(type)
                                                        .build()))
                        .player();

        assertThat(player.skill(Skill.MELEE_DEFENSE).current()).isEqualTo(67 - 20);
        assertThat(player.skill(Skill.RUN).current()).isEqualTo(100);
    }

    @Test
    void aSchoolOfMagicGetsItsAttributesOnlyOnceItIsTrained() {
        var world =
                worldOf(
                        hero().skilled(Skill.WAR_MAGIC, Training.UNTRAINED, 0)
                                .with(IntProperty.AUGMENTATION_JACK_OF_ALL_TRADES, 1));
        assertThat(world.player().skill(Skill.WAR_MAGIC).base()).isZero();

        world.hear(
                new PrivateUpdateTraining(0, Skill.WAR_MAGIC, Training.TRAINED),
                new PrivateUpdateSkillRanks(1, Skill.WAR_MAGIC, 12));

        assertThat(world.player().skills().get(Skill.WAR_MAGIC))
                .extracting(SkillLevel::base, SkillLevel::current)
                .containsExactly(62, 67);
    }

    @Test
    void withDatsEachSkillFollowsTheirTable() {
        var dats = Dats.open(TestData.dat("client_portal.dat").getParent());
        var rows = dats.find(SkillTable.class, SkillTable.ID).skills().entries();
        var hero = hero();
        rows.forEach(row -> hero.skilled(row.getKey(), Training.SPECIALIZED, 7));

        var player =
                new TestWorld(WorldSetup.forReplay().with(Formulas.of(dats))).hear(hero).player();

        assertThat(rows)
                .isNotEmpty()
                .allSatisfy(row ->
                        assertThat(player.skill(row.getKey()).current())
                                .isEqualTo(7 + row.getValue().formula().apply(_ -> 100)));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 100, 2.375, 1.6357",
        "15000, 100, 2.375, 1.6357",
        "22500, 100, 1.6875, 0.8179",
        "31000, 100, 1, 0.35",
        "0, 700, 4.5, 1.6357"
    })
    void runningAndJumpingSlowWithBurdenPastTheCapacity(
            int burden, int runRanks, float rate, float height) {
        var player =
                worldOf(hero().skilled(Skill.RUN, Training.TRAINED, runRanks))
                        .hear(new PrivateUpdateInt(0, IntProperty.ENCUMBRANCE_VAL, burden))
                        .player();

        assertThat(player.burdenCapacity()).isEqualTo(15_000);
        assertThat(player.runRate()).isCloseTo(rate, within(1e-4f));
        assertThat(player.jumpHeight(1)).isCloseTo(height, within(1e-4f));
    }

    @Test
    void atMostFiveAugmentationsRaiseTheCapacity() {
        assertThat(
                        worldOf(
                                        hero().with(
                                                        IntProperty
                                                                .AUGMENTATION_INCREASED_CARRYING_CAPACITY,
                                                        9))
                                .player()
                                .burdenCapacity())
                .isEqualTo(30_000);
    }

    @Test
    void anEnchantmentNamesTheOneFigureThatItChanges() {
        assertThat(affected(EnchantmentType.ATTRIBUTE, Attribute.FOCUS)).contains(Attribute.FOCUS);
        assertThat(affected(EnchantmentType.VITAL, Vital.MAX_MANA)).contains(Vital.MAX_MANA);
        assertThat(affected(EnchantmentType.SKILL, Skill.RUN)).contains(Skill.RUN);
        assertThat(affected(EnchantmentType.FLOAT, FloatProperty.RESIST_FIRE))
                .contains(FloatProperty.RESIST_FIRE);
        assertThat(affected(EnchantmentType.SKILL, Skill.NONE)).isEmpty();
        assertThat(affected(EnchantmentType.COOLDOWN, Skill.RUN)).isEmpty();
    }

    @Test
    void anEnchantmentCountsDownButOnlyTheServerEndsIt() {
        var world =
                worldOf(
                        hero().under(
                                        buff(1, EnchantmentType.SKILL, Skill.RUN, 10)
                                                .startTime(-300)
                                                .build()));

        assertThat(world.pass(100).player().enchantments().getFirst().timeLeft())
                .contains(Duration.ofSeconds(1400));
        assertThat(
                        world.model
                                .snapshotAt(world.nowNanos() + 1_000_000_000)
                                .player()
                                .enchantments()
                                .getFirst()
                                .timeLeft())
                .contains(Duration.ofSeconds(1399));
        assertThat(world.pass(2000).player().enchantments().getFirst().timeLeft())
                .contains(Duration.ZERO);
        assertThat(world.hear(new RemoveEnchantment(layered(1))).player().enchantments()).isEmpty();
        assertThat(world.onlyEvent(EnchantmentRemoved.class).enchantment().spell())
                .isEqualTo(new SpellId(1));
    }

    @Test
    void deathSparesVitaeAndTheSpellsOfItems() {
        var ofItem =
                new UpdateEnchantment(
                        buff(2, EnchantmentType.SKILL, Skill.RUN, 10).duration(-1).build());
        var curse =
                new UpdateEnchantment(
                        buff(3, EnchantmentType.SKILL, Skill.RUN, -10)
                                .type(EnchantmentType.SKILL)
                                .build());
        var world = worldWith(VITAE, strength(1, 30, 5), ofItem, curse);

        assertThat(world.hear(new PurgeBadEnchantments()).player().enchantments())
                .extracting(spell -> spell.spell().value())
                .containsExactly(666, 1, 2);
        assertThat(world.hear(new PurgeEnchantments()).player().enchantments())
                .extracting(spell -> spell.spell().value())
                .containsExactly(666, 2);
    }

    @Test
    void theSpellbookFollowsTheServer() {
        assertThat(
                        worldWith(
                                        new SpellLearned(layered(4000)),
                                        new SpellLearned(layered(7)),
                                        new SpellForgotten(layered(2)))
                                .player()
                                .spellbook())
                .containsExactly(new SpellId(7), new SpellId(4000));
    }

    @Test
    void theExhaustedRunAtTheBaseRate() {
        var world = worldOf(hero().skilled(Skill.RUN, Training.TRAINED, 100));
        assertThat(world.player().runRate()).isGreaterThan(2);

        assertThat(world.hear(new PrivateUpdateVitalLevel(1, Vital.STAMINA, 0)).player().runRate())
                .isEqualTo(1);
    }

    @Test
    void ofEqualsFromEquipmentSetsTheHigherSpellCountsHoweverOld() {
        var older =
                buff(9, EnchantmentType.ATTRIBUTE, Attribute.STRENGTH, 30).category(1).spellSet(4);
        var newer =
                buff(8, EnchantmentType.ATTRIBUTE, Attribute.STRENGTH, 10).category(1).spellSet(4);

        var world =
                worldWith(new UpdateEnchantment(older.build()))
                        .pass(1)
                        .hear(new UpdateEnchantment(newer.build()));

        assertThat(world.player().attribute(Attribute.STRENGTH).current()).isEqualTo(130);
    }

    @Test
    void aVitalsEventFiresForItsLevelAndForItsMaximumButNotForAStaleUpdate() {
        var world = worldWith();

        world.hear(
                new PrivateUpdateVitalLevel(5, Vital.HEALTH, 25),
                new PrivateUpdateVitalLevel(4, Vital.HEALTH, 1),
                new UpdateEnchantment(
                        buff(1, EnchantmentType.ATTRIBUTE, Attribute.SELF, 20).build()));

        assertThat(world.events(VitalChanged.class))
                .extracting(event -> event.vital() + " " + event.before() + " " + event.after())
                .containsExactly("HEALTH 40/50 25/50", "MANA 100/100 100/120");
        assertThat(world.player().health().fraction()).isEqualTo(0.5);
    }

    private static UpdateEnchantment strength(int spell, int amount, int power) {
        return new UpdateEnchantment(
                buff(spell, EnchantmentType.ATTRIBUTE, Attribute.STRENGTH, amount)
                        .category(1)
                        .power(power)
                        .build());
    }

    private static Optional<Named> affected(EnchantmentType type, Named key) {
        return worldWith()
                .hear(new UpdateEnchantment(buff(1, type, key, 10).build()))
                .player()
                .enchantments()
                .getFirst()
                .affects();
    }
}
