package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.CANCELLED;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.time.Duration;
import org.ispar.client.Spell;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.MagicSchool;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Enchantment;
import org.junit.jupiter.api.Test;

class CombatTest extends PracticePlay {
    @Test
    void theFirstBotKillsAndLoots() {
        int before = bot.inventory().size();

        var rat = bot.world().nearest(Filters.monster()).orElseThrow();
        var corpse = bot.kill(rat).await();
        for (var item : bot.open(corpse).await()) {
            bot.pickUp(item).await();
        }

        assertThat(corpse.name()).isEqualTo("Corpse of Field Rat");
        assertThat(bot.inventory())
                .as("the pelt; the coins joined their stack")
                .hasSize(before + 1);
        assertThat(carried("Pyreal").stackSize()).isEqualTo(1008);
    }

    @Test
    void twinsSideBySideLeaveEachItsOwnCorpse() {
        var first = ahead("Field Rat", 2);
        var second = ahead("Field Rat", 2.2f);

        var one = bot.kill(first);
        var other = bot.kill(second);

        assertThat(one.await().guid()).isNotEqualTo(other.await().guid());
    }

    @Test
    void aKillGoesOnWhereTheServerDoesNotRepeatAttacks() {
        bot.setOption(CharacterOption.AUTO_REPEAT_ATTACKS, false).await();
        var wolf = ahead("Grey Wolf", 3);

        assertThat(bot.attack(wolf, AttackHeight.LOW, 0).await().object(wolf.guid())).isPresent();
        assertThat(bot.kill(wolf, AttackHeight.HIGH, 1).await().name()).endsWith("Grey Wolf");
    }

    @Test
    void anArcherTakesArrowsAndWhenTheyRunOutTheSword() {
        bot.wield(carried("Yew Bow")).await();
        bot.kill(ahead("Field Rat", 8)).await();
        assertThat(arms()).containsExactly("Yew Bow", "Arrow");

        bot.unwield(carried("Arrow")).await();
        bot.drop(carried("Arrow"), carried("Arrow").stackSize() - 1).await();
        bot.kill(ahead("Grey Wolf", 6)).await();

        assertThat(arms()).containsExactly("Bronze Sword");
    }

    @Test
    void afterASpellTheSameSwordAndShieldComeBack() {
        bot.pickUp(ahead("Iron Dagger", 1)).await();
        bot.wield(carried("Round Shield")).await();

        var buffed = bot.cast("strength self i").await();
        assertThat(buffed.player().enchantments())
                .extracting(Enchantment::spell)
                .containsExactly(new SpellId(2));
        assertThat(arms()).containsExactly("Ash Wand");

        bot.kill(ahead("Field Rat", 3)).await();
        assertThat(arms()).containsExactly("Bronze Sword", "Round Shield");
    }

    @Test
    void withNoWeaponFistsDo() {
        bot.drop(carried("Bronze Sword"));
        bot.drop(carried("Yew Bow"));
        bot.wield(carried("Ash Wand"));

        assertThat(bot.kill(ahead("Field Rat", 2)).succeeds()).isTrue();
        assertThat(arms()).isEmpty();
    }

    @Test
    void aCancelledFightStopsAndCanBeTakenUpAgain() {
        var wolf = ahead("Grey Wolf", 2);
        var fight = bot.kill(wolf, AttackHeight.MEDIUM, 0);
        bot.waitUntil(
                now -> now.object(wolf.guid()).orElseThrow().healthFraction().orElse(1) < 1,
                Duration.ofSeconds(30));

        fight.cancel();
        bot.use(carried("Health Potion")).await();
        int health = world.object(wolf.guid()).orElseThrow().health();
        bot.sleep(Duration.ofSeconds(4));

        assertThat(world.object(wolf.guid()).orElseThrow().health()).isGreaterThanOrEqualTo(health);
        assertThat(bot.kill(wolf).succeeds()).isTrue();
    }

    @Test
    void deathEndsWhatWasAskedAndPlayGoesOn() {
        bot.drop(carried("Bronze Sword"));
        bot.drop(carried("Yew Bow"));
        var fight = bot.kill(ahead("Stone Golem", 2));
        var queued = bot.use(carried("Apple"));

        assertThat(failure(CANCELLED, fight)).isEqualTo("The character died.");
        assertThat(failure(CANCELLED, queued)).isEqualTo("The character died.");

        assertThat(bot.use(nearest("Lifestone")).await().player().health().current()).isPositive();
    }

    @Test
    void dyingOnPurposeEndsAlive() {
        assertThat(bot.die().await().player())
                .satisfies(player -> {
                    assertThat(player.health().current()).isPositive();
                    assertThat(player.vitae()).isLessThan(1);
                });
    }

    @Test
    void whatCannotBeFoughtIsRefused() {
        assertThat(failure(REFUSED, bot.kill(nearest("Town Crier")))).contains("cannot attack");
        assertThat(failure(IMPOSSIBLE, bot.kill(carried("Apple")))).contains("can't be attacked");
        assertThat(
                        failure(
                                IMPOSSIBLE,
                                bot.attack(nearest("Field Rat"), AttackHeight.LOW, Double.NaN)))
                .contains("from 0 to 1");
    }

    @Test
    void aBoltNeedsATargetAndWoundsIt() {
        var rat = bot.select(ahead("Grey Wolf", 5)).await();
        Spell bolt = bot.spell("Flame Bolt I").orElseThrow();
        assertThat(bolt.school()).isEqualTo(MagicSchool.WAR_MAGIC);
        assertThat(bot.spells()).contains(bolt);
        assertThat(failure(IMPOSSIBLE, bot.cast(bolt.id())))
                .isEqualTo("Flame Bolt I needs a target.");
        assertThat(failure(IMPOSSIBLE, bot.cast("Fireball")))
                .contains("no spell called 'Fireball'");

        bot.cast(bolt.id(), rat).await();

        assertThat(
                        bot.waitUntil(
                                now ->
                                        now.object(rat.guid())
                                                        .map(ClientObject::healthFraction)
                                                        .orElseThrow()
                                                        .orElseThrow()
                                                < 1,
                                Duration.ofSeconds(10)))
                .isTrue();
    }

    @Test
    void castingWithNoWandIsImpossible() {
        bot.drop(carried("Ash Wand"));

        assertThat(failure(IMPOSSIBLE, bot.cast("Heal Self I"))).contains("wand");
        assertThat(arms()).containsExactly("Bronze Sword");
    }

    @Test
    void aWalkThatIsAskedForAfterADeathWaitsForTheLifestone() {
        var crier = nearest("Town Crier");
        world.setHealth(bot.self().guid(), 0);
        bot.waitUntil(now -> now.player().health().current() == 0, Duration.ofSeconds(5));

        assertThat(bot.goTo(crier).await().distanceTo(crier.guid()).orElseThrow()).isLessThan(3);
    }
}
