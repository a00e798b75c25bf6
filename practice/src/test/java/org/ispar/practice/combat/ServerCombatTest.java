package org.ispar.practice.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Collectors;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.testing.Playground;
import org.ispar.practice.testing.Visitor;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.combat.AttackDone;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.combat.DamageDealt;
import org.ispar.protocol.message.combat.DamageTaken;
import org.ispar.protocol.message.combat.MeleeAttack;
import org.ispar.protocol.message.combat.MissileAttack;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.SplitToWield;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.inventory.WieldItem;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.magic.CastSpell;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.protocol.message.magic.RemoveEnchantment;
import org.ispar.protocol.message.magic.UpdateEnchantment;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.Suicide;
import org.junit.jupiter.api.Test;

class ServerCombatTest {
    private final Playground playground = new Playground();
    private final WorldControl control = playground.control();
    private final Visitor alice =
            playground.enter("alice").act(new ChangeCombatMode(CombatMode.MELEE));

    @Test
    void aNewcomerBeatsTheNearestMonsterInSecondsAndItsCorpseDecaysAndItRespawns() {
        var rat = alice.find("Field Rat");
        long rats = count("Field Rat");

        alice.act(new MeleeAttack(rat, AttackHeight.MEDIUM, 0.5f)).stepTo(rat);
        playground.pass(3);
        assertThat(control.object(rat)).isEmpty();
        var corpse = alice.find("Corpse of Field Rat");
        assertThat(playground.truth(corpse).items()).hasSize(2);

        playground.pass(61);
        assertThat(control.object(corpse)).isEmpty();
        assertThat(count("Field Rat")).isEqualTo(rats);
    }

    @Test
    void withoutTheRepeatOptionAnAttackIsOneBlow() {
        var golem = control.place("Stone Golem", alice.ahead(4));

        var answers =
                alice.act(new SetOption(CharacterOption.AUTO_REPEAT_ATTACKS, false))
                        .act(new MeleeAttack(golem, AttackHeight.LOW, 1), 5)
                        .take();

        assertThat(answers.only(DamageDealt.class).damage())
                .isEqualTo(250 - playground.truth(golem).health());
        assertThat(answers.only(AttackDone.class).error()).isEqualTo(WeenieError.ACTION_CANCELLED);
    }

    @Test
    void aChargeFailsAfterFifteenMetres() {
        var golem = control.place("Stone Golem", alice.ahead(-40));

        var answers =
                alice.act(new MeleeAttack(golem, AttackHeight.LOW, 1))
                        .stepTo(alice.ahead(-16))
                        .take();

        assertThat(answers.errors()).containsExactly(WeenieError.YOU_CHARGED_TOO_FAR);
        assertThat(answers.all(AttackDone.class)).hasSize(1);
    }

    @Test
    void aVillagerCannotBeAttacked() {
        assertThat(
                        alice.act(new MeleeAttack(alice.find("Town Crier"), AttackHeight.LOW, 1))
                                .take()
                                .only(TransientString.class)
                                .text())
                .isEqualTo("You cannot attack Town Crier");
    }

    @Test
    void aStruckMonsterChasesItsAttackerOnlyAsFarAsItsLeash() {
        var home = alice.ahead(-12);
        var golem = control.place("Stone Golem", home, 5);
        takeUp("Ash Wand", EquipMask.HELD);

        alice.act(new CastSpellOn(golem, PracticeSpell.FROST_BOLT.id()), 10);

        var at = playground.truth(golem).position().orElseThrow();
        assertThat(at.distanceTo(home)).isCloseTo(5, within(0.01f));
        assertThat(at.distanceTo(alice.position())).isCloseTo(7, within(0.01f));
        assertThat(alice.self().health()).isEqualTo(alice.self().maxHealth());
    }

    @Test
    void aPlayerWhoIsKilledWakesAtTheLifestoneWeakenedAndWithAllItsThings() {
        var things = alice.self().items();
        alice.stepTo(alice.ahead(-6));
        var golem = control.place("Stone Golem", alice.ahead(-8), 10);
        takeUp("Ash Wand", EquipMask.HELD);

        var answers = alice.act(new CastSpellOn(golem, PracticeSpell.HARM_OTHER.id()), 20).take();

        assertThat(answers.only(VictimNotification.class).text()).contains("Stone Golem");
        assertThat(answers.only(UpdateEnchantment.class).enchantment().value()).isEqualTo(0.95f);
        assertThat(alice.position()).isEqualTo(Village.START);
        assertThat(alice.self().maxHealth()).isEqualTo(76);
        assertThat(alice.self().items()).hasSameSizeAs(things);
    }

    @Test
    void aKillLiftsTheVitaeAndLeavesHealthWhereItWas() {
        alice.act(new Suicide(), 2)
                .act(new LoginComplete())
                .act(new Talk("@heal"))
                .act(new ChangeCombatMode(CombatMode.MELEE));
        var rat = control.place("Field Rat", alice.ahead(2));
        control.setHealth(rat, 1);

        alice.act(new MeleeAttack(rat, AttackHeight.LOW, 0), 1);

        assertThat(alice.self().maxHealth()).isEqualTo(80);
        assertThat(alice.self().health()).isEqualTo(76);
    }

    @Test
    void eachShotUsesAnArrowUntilThereAreNone() {
        var arrows = alice.find("Arrow");
        var golem = control.place("Stone Golem", alice.ahead(-10));
        alice.act(new SplitToWield(arrows, EquipMask.MISSILE_AMMO, 2));
        takeUp("Yew Bow", EquipMask.MISSILE_WEAPON);

        var answers = alice.act(new MissileAttack(golem, AttackHeight.HIGH, 0), 6).take();

        assertThat(answers.all(DamageDealt.class)).hasSize(2);
        assertThat(answers.all(TransientString.class))
                .extracting(TransientString::text)
                .contains("You are out of ammunition!");
        assertThat(answers.all(AttackDone.class).getLast().error())
                .isEqualTo(WeenieError.ACTION_CANCELLED);
        assertThat(playground.truth(arrows).stackSize()).isEqualTo(248);
    }

    @Test
    void aBuffOutlastsALogOffAndThenRunsOut() {
        takeUp("Ash Wand", EquipMask.HELD);
        var cast = new CastSpell(PracticeSpell.STRENGTH_SELF.id());
        assertThat(alice.act(cast).act(cast).take().only(UseDone.class).error())
                .isEqualTo(WeenieError.YOURE_TOO_BUSY);
        playground.pass(100.5);

        var registry =
                alice.send(new LogOff(null))
                        .enter()
                        .take()
                        .only(PlayerDescription.class)
                        .qualities()
                        .enchantments();
        assertThat(registry.adding())
                .extracting(EnchantmentData::startTime, EnchantmentData::value)
                .containsExactly(tuple(-100.0, 10f));

        playground.pass(1701);
        assertThat(alice.take().all(RemoveEnchantment.class)).hasSize(1);
    }

    @Test
    void creaturesStrollOnTheGroundNearTheirHomes() {
        var homes =
                control.objects().stream()
                        .filter(thing -> thing.name().equals("Field Rat"))
                        .collect(
                                Collectors.toMap(
                                        TrueObject::guid, thing -> thing.position().orElseThrow()));

        playground.pass(120);

        var steps =
                alice.take().all(UpdatePosition.class).stream()
                        .filter(step -> homes.containsKey(step.guid()))
                        .toList();
        assertThat(steps)
                .hasSizeGreaterThan(50)
                .allSatisfy(step -> {
                    assertThat(step.pack().position().distanceTo(homes.get(step.guid())))
                            .isLessThan(4.01f);
                    assertThat(step.pack().position().origin().z()).isEqualTo(Island.HOME.level());
                });
    }

    @Test
    void anAggressiveMonsterAttacksWhoeverComesNear() {
        var wolf = control.place("Grey Wolf", alice.ahead(-12), 10);
        playground.pass(0.1);
        alice.stepTo(alice.ahead(-7));

        playground.pass(10);

        assertThat(alice.take().all(DamageTaken.class))
                .isNotEmpty()
                .allMatch(blow -> blow.attacker().equals(playground.truth(wolf).name()));
    }

    private void takeUp(String weapon, EquipMask location) {
        alice.act(new MoveItem(alice.find("Bronze Sword"), alice.guid(), 0))
                .act(new WieldItem(alice.find(weapon), location), 1)
                .take();
    }

    private long count(String name) {
        return control.objects().stream().filter(thing -> thing.name().equals(name)).count();
    }
}
