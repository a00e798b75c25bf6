package org.ispar.system.magic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.ispar.client.Spell;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.core.terms.Vital;
import org.ispar.world.Event;
import org.ispar.world.events.SpellDamage;
import org.ispar.world.events.SpellDamageDealt;
import org.ispar.world.events.SpellDamageTaken;
import org.ispar.world.events.SpellResisted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A veteran who knows every spell and needs no components buffs, curses and kills. */
class PlayedMagicTest extends MagicSession {
    PlayedMagicTest() {
        super("magic");
    }

    @Test
    void aFamilyGoesByWhatItsSpellsDoAndNotByTheirNames() {
        var ox = spell("Legacy of the Ox");

        assertThat(ox.family().name()).isEqualTo("Brawn Self");
        assertThat(ox.family().spells()).extracting(Spell::level).containsExactly(1, 2, 6, 7, 8);
        assertThat(ox.duration()).contains(Duration.ofMinutes(30));
        assertThat(bot.spellFamily("brawn self")).contains(ox.family());
        assertThat(bot.spellFamily("legacy of the ox")).contains(ox.family());
    }

    @ParameterizedTest
    @CsvSource({
        "Brawn Self I, Brawn Other I",
        "Mend Self I, First Aid Self I",
        "Wind to Blood I, Wind to Mana I",
        "Ember Dart I, Ember Lob I",
        "Stone Homing, Gate Homing"
    })
    void oneCategoryMayHoldSeveralFamilies(String one, String other) {
        assertThat(spell(one).category()).isEqualTo(spell(other).category());
        assertThat(spell(one).family()).isNotEqualTo(spell(other).family());
    }

    @ParameterizedTest
    @CsvSource({
        "Ember Dart I, FIRE",
        "Kindle Other I, FIRE",
        "Gloom Burst I, NETHER",
        "Sap Mana Other I, MANA",
        "Brawn Self I, NONE"
    })
    void aSpellHasItsElement(String name, String element) {
        assertThat(spell(name).element()).hasToString(element);
    }

    @Test
    void theBestSpellIsTheStrongestThatSeldomFizzles() {
        var player = bot.world().player();
        var ox = spell("Legacy of the Ox");
        assertThat(player.skill(Skill.CREATURE_ENCHANTMENT).current()).isEqualTo(345);

        assertThat(ox.chanceFor(player)).isCloseTo(0.959, within(0.001));
        assertThat(spell("Chant of Brawn Self").chanceFor(player)).isZero();
        assertThat(bot.bestSpell("Brawn Self")).contains(ox);
        assertThat(bot.bestSpell(ox.family(), 0)).contains(ox);
        assertThat(bot.bestSpell(ox.family(), 0.99)).contains(spell("Brawn Self VI"));
        assertThat(bot.bestSpell("No Such Thing")).isEmpty();
        assertThat(bot.components().neededFor(ox)).isEmpty();
    }

    @Test
    void rangeGrowsWithRanksAndSpecializationAlone() {
        assertThat(spell("Ember Dart I").rangeFor(bot.world().player()))
                .isCloseTo(10 + 0.1 * (200 + 10), within(0.001));
    }

    @Test
    void aMageBuffsCursesKillsAndForgets() {
        var dealt = heard(SpellDamageDealt.class);
        var taken = heard(SpellDamageTaken.class);
        var resists = heard(SpellResisted.class);

        buffAndStartACooldown();
        var golem = ace.thing("Straw Golem");
        bot.cast("Wound Other I", golem).await();
        ace.next().cast("Rot I", golem).await();
        assertThat(ace.next().kill(golem, spell("Ember Dart I")).await().name())
                .isEqualTo("Corpse of Straw Golem");
        assertThat(failure(REFUSED, bot.kill(ace.thing("Warded Idol"), spell("Wound Other I"))))
                .isEqualTo("Warded Idol resists your spell");
        var witch = ace.thing("Hedge Witch");
        bot.cast("Sap Mana Other I", witch).await();
        ace.next().kill(witch, spell("Ember Dart VI")).await();
        changeTheSpellbook();

        assertThat(dealt)
                .extracting(
                        hit -> hit.spellName().orElse("a tick"),
                        SpellDamage::amount,
                        SpellDamage::vital)
                .containsExactly(
                        tuple("Wound Other I", 4, Vital.HEALTH),
                        tuple("a tick", 27, Vital.HEALTH),
                        tuple("a tick", 27, Vital.HEALTH),
                        tuple("Ember Dart I", 50, Vital.HEALTH),
                        tuple("a tick", 27, Vital.HEALTH),
                        tuple("Ember Dart I", 36, Vital.HEALTH),
                        tuple("Sap Mana Other I", 5, Vital.MANA));
        assertThat(taken).extracting(SpellDamage::amount).containsExactly(2, 3, 2);
        assertThat(resists).filteredOn(SpellResisted::playerResisted).hasSize(5);
        assertThat(resists)
                .filteredOn(resist -> resist.opponentName().equals("Warded Idol"))
                .hasSize(12);
    }

    private void buffAndStartACooldown() {
        var ox = bot.bestSpell("Brawn Self").orElseThrow();
        bot.cast(ox.id()).await();
        ace.next().use(ace.thing("Golem Essence")).await();

        assertThat(ace.next().world().player().enchantments())
                .satisfiesExactly(
                        buff ->
                                assertThat(tuple(buff.category(), buff.power(), buff.cooldown()))
                                        .isEqualTo(
                                                tuple(
                                                        ox.category(),
                                                        ox.power(),
                                                        OptionalInt.empty())),
                        wait -> assertThat(wait.cooldown()).hasValue(213));
    }

    private void changeTheSpellbook() {
        var mend = spell("Mend Self I").id();
        var filter =
                SpellbookFilter.WAR
                        .with(SpellbookFilter.LIFE)
                        .with(SpellbookFilter.LEVEL_7)
                        .with(SpellbookFilter.LEVEL_8);

        assertThat(ace.next().forgetSpell(mend).await().player().spellbook()).doesNotContain(mend);
        failure(IMPOSSIBLE, bot.forgetSpell(mend));
        assertThat(bot.setSpellbookFilter(filter).await().player().spellbookFilter())
                .isEqualTo(filter);
        enterAgain();
        assertThat(bot.world().player().spellbookFilter()).isEqualTo(filter);
    }

    private <E extends Event> List<E> heard(Class<E> kind) {
        var events = new ArrayList<E>();
        bot.on(kind, events::add);
        return events;
    }
}
