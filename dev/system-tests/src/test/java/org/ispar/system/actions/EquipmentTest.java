package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

class EquipmentTest extends PracticePlay {
    @Test
    void eachWeaponPutsAwayWhatItCannotBeHeldWith() {
        bot.wield(carried("Round Shield")).await();
        assertThat(arms()).containsExactly("Bronze Sword", "Round Shield");

        bot.wield(carried("Yew Bow")).await();
        assertThat(arms()).containsExactly("Yew Bow");

        bot.wield(carried("Round Shield")).await();
        assertThat(arms()).containsExactly("Round Shield");

        bot.wield(carried("Ash Wand")).await();
        assertThat(arms()).containsExactly("Ash Wand");
    }

    @Test
    void aFighterWhoSwitchesWeaponsStaysReadyToFight() {
        bot.setCombatMode(CombatMode.MELEE).await();

        bot.wield(carried("Yew Bow")).await();
        assertThat(mode()).isEqualTo(CombatMode.MISSILE);
        assertThat(arms()).containsExactly("Yew Bow", "Arrow");

        bot.wield(carried("Ash Wand")).await();
        assertThat(mode()).isEqualTo(CombatMode.MAGIC);

        bot.unwield(carried("Ash Wand")).await();
        assertThat(mode()).isEqualTo(CombatMode.MELEE);
    }

    @Test
    void anArcherWhoPutsTheArrowsAwayIsLeftAtPeace() {
        bot.setCombatMode(CombatMode.MELEE).await();
        bot.wield(carried("Yew Bow")).await();

        bot.unwield(carried("Arrow")).await();

        assertThat(arms()).containsExactly("Yew Bow");
        assertThat(mode()).isEqualTo(CombatMode.PEACE);
    }

    @Test
    void aModeThatTheHandsDoNotSuitIsRefused() {
        assertThat(failure(REFUSED, bot.setCombatMode(CombatMode.MAGIC))).contains("wand");

        bot.wield(carried("Yew Bow")).await();
        assertThat(failure(REFUSED, bot.setCombatMode(CombatMode.MISSILE))).contains("ammunition");
        assertThat(mode()).isEqualTo(CombatMode.PEACE);
    }

    @Test
    void armourGoesOverAShirtButNotOverARobe() {
        bot.wield(ahead("Copper Cuirass", 2)).await();
        assertThat(bot.world().equipment())
                .extracting(ClientObject::name)
                .contains("Linen Shirt", "Copper Cuirass");

        bot.wield(ahead("Purple Robe", 1)).await();
        assertThat(bot.world().equipment())
                .extracting(ClientObject::name)
                .contains("Purple Robe")
                .doesNotContain("Copper Cuirass");
    }

    @Test
    void whatCannotBeDoneChangesNothing() {
        assertThat(failure(IMPOSSIBLE, bot.wield(carried("Apple")))).contains("can't be worn");
        assertThat(failure(IMPOSSIBLE, bot.wield(carried("Yew Bow"), EquipMask.HEAD_WEAR)))
                .contains("doesn't go");
        assertThat(failure(IMPOSSIBLE, bot.unwield(carried("Yew Bow")))).contains("isn't worn");
        assertThat(arms()).containsExactly("Bronze Sword");
    }

    @Test
    void aShortcutWieldsOrUses() {
        bot.addShortcut(9, carried("Apple")).await();

        bot.useShortcut(9).await();
        bot.useShortcut(1).await();
        bot.removeShortcut(9).await();

        assertThat(carried("Apple").stackSize()).isEqualTo(11);
        assertThat(arms()).containsExactly("Yew Bow");
        assertThat(failure(IMPOSSIBLE, bot.useShortcut(9))).contains("nothing in slot 9");
        assertThat(failure(IMPOSSIBLE, bot.addShortcut(18, carried("Apple")))).contains("0 to 17");
    }

    @Test
    void theServerKeepsTheSpellBars() {
        var strength = new SpellId(2);
        var heal = new SpellId(6);
        var bolt = new SpellId(27);

        bot.addToSpellBar(7, 0, strength);
        bot.addToSpellBar(7, 99, heal);
        bot.addToSpellBar(7, 99, bolt);
        bot.addToSpellBar(7, 0, bolt);
        var before = bot.removeFromSpellBar(7, strength).await().player().spellBars();

        assertThat(before.get(7)).containsExactly(bolt, heal);
        assertThat(bot.reconnect().await().player().spellBars()).isEqualTo(before);
    }

    private CombatMode mode() {
        return bot.world().player().combatMode();
    }
}
