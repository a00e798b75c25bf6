package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.ispar.client.ActionException;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.combat.Attack;
import org.ispar.client.combat.Blow;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Enchantment;
import org.junit.jupiter.api.Test;

/** Each request of the fights that were recorded with ACE. */
class RecordedCombatTest {
    private static final int SWORD = 0x80000049;
    private static final int BOW = 0x8000004A;
    private static final int ARROWS = 0x8000004B;
    private static final int WAND = 0x8000004C;
    private static final int KIT = 0x80000051;
    private static final int FIRST_RAT = 0x80000057;
    private static final int SECOND_RAT = 0x8000005B;
    private static final int THIRD_RAT = 0x80000061;
    private static final SpellId STRENGTH_SELF = new SpellId(2);
    private static final SpellId FLAME_BOLT = new SpellId(27);

    private final RecordedAce ace = RecordedAce.playing("combat");
    private final LiveBot bot = ace.bot();

    @Test
    void aRatIsKilledWithTheSwordAndLooted() {
        var rat = ace.does("select the rat", () -> bot.select(ace.thing(FIRST_RAT)));
        assertThat(rat.healthFraction()).hasValue(1);
        // Ispar's own attack would take the mode first.
        ace.isRefused(
                "attack in peace mode (refused)",
                () ->
                        bot.body()
                                .act(body ->
                                        Attack.order(body, rat, new Blow(AttackHeight.MEDIUM, 0.5))
                                                .thenApply(Attack::result)));
        ace.isRefused("appraise the rat", () -> bot.appraise(rat));
        assertThat(ace.thing(FIRST_RAT).appraisal()).isPresent();
        ace.does("melee mode", () -> bot.setCombatMode(CombatMode.MELEE));

        var corpse = ace.does("attack until it dies", () -> bot.kill(rat));
        ace.does("peace mode", () -> bot.setCombatMode(CombatMode.PEACE));
        var loot = ace.does("open the corpse", () -> bot.open(corpse));
        var tail = ace.does("loot the tail", () -> bot.pickUp(ace.thing(0x80000059)));
        var world = ace.does("close the corpse", bot::closeContainer);

        assertThat(corpse.name()).isEqualTo("Corpse of " + rat.name());
        assertThat(loot).hasSize(2).extracting(ClientObject::guid).contains(tail.guid());
        assertThat(world.isCarried(tail.guid())).isTrue();
        assertThat(world.player().openContainer()).isEmpty();
    }

    @Test
    void wieldingTheBowPutsTheSwordAwayFirst() {
        ace.skipTo("close the corpse");

        ace.does("unwield the sword", 1, () -> bot.wield(ace.thing(BOW)));

        assertThat(bot.inventory()).contains(ace.thing(SWORD));
    }

    @Test
    void aRatIsShotOnceTheBowHasArrows() {
        assertThat(
                        ace.isRefused(
                                "missile mode without arrows (refused)",
                                () -> bot.setCombatMode(CombatMode.MISSILE)))
                .hasMessage("You are out of ammunition!");
        ace.does("wield the arrows", () -> bot.wield(ace.thing(ARROWS)));
        ace.does("missile mode", () -> bot.setCombatMode(CombatMode.MISSILE));
        var rat = ace.does("select the rat", () -> bot.select(ace.thing(SECOND_RAT)));

        var corpse = ace.does("shoot until it dies", () -> bot.kill(rat));

        assertThat(corpse.guid().value()).isGreaterThan(SECOND_RAT);
    }

    @Test
    void castingGoesFromBowToWandThroughPeace() {
        ace.skipTo("shoot until it dies");

        var world = ace.does("peace mode", 4, () -> bot.cast(STRENGTH_SELF));

        assertThat(world.equipment()).contains(ace.thing(WAND));
        assertThat(world.player().enchantments())
                .extracting(Enchantment::spell)
                .contains(STRENGTH_SELF);
    }

    @Test
    void spellsAreCastOrRefused() {
        assertThat(
                        ace.isRefused(
                                        "cast a spell that isn't known (refused)",
                                        () -> bot.cast(new SpellId(1)))
                                .error())
                .contains(WeenieError.MAGIC_INVALID_SPELL_TYPE);
        ace.does("cast a bolt", () -> bot.cast(FLAME_BOLT, ace.thing(THIRD_RAT)));
        assertThat(ace.thing(THIRD_RAT).healthFraction().orElseThrow()).isLessThan(1);
        ace.does("cast a bolt", () -> bot.cast(FLAME_BOLT, ace.thing(THIRD_RAT)));
    }

    @Test
    void aUseThatEndsWithNoErrorIsRefusedByTheErrorBeforeIt() {
        assertThat(
                        ace.isRefused(
                                "heal oneself with a kit (refused: not hurt)",
                                () -> bot.useOn(ace.thing(KIT), bot.self())))
                .hasMessage("Aldric needs no healing.");
    }

    @Test
    void dyingEndsAliveAtTheLifestone() {
        var world = ace.does("die", 1, bot::die);

        assertThat(world.player().health().current()).isPositive();
        assertThat(world.player().vitae()).isLessThan(1);
    }

    @Test
    void deathCancelsWhatWasUnderWay() {
        ace.skipTo("die");

        assertThatThrownBy(() -> bot.drop(ace.thing(KIT)).await())
                .isInstanceOf(ActionException.class)
                .hasMessage("The character died.");
    }
}
