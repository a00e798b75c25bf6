package org.ispar.practice.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.practice.assets.BuiltDats.DATS;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.dat.pose.Animator;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PracticeMotionsTest {
    static List<PracticeModel> creatures() {
        return List.of(PracticeModel.values()).stream()
                .filter(look -> look.kind() == PracticeModel.Kind.CREATURE)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("creatures")
    void aCreatureWalksAndRunsAtTheGamesBaseSpeeds(PracticeModel look) {
        for (var stance : List.of(MotionStance.NON_COMBAT, MotionStance.HAND_COMBAT)) {
            assertThat(doing(look, stance, MotionCommand.WALK_FORWARD).velocity().y())
                    .isCloseTo(3.12f, within(0.001f));
            assertThat(doing(look, stance, MotionCommand.RUN_FORWARD).velocity().y())
                    .isCloseTo(4, within(0.001f));
        }
    }

    @ParameterizedTest
    @MethodSource("creatures")
    void aCreaturesAttackLandsOneBlowAndEnds(PracticeModel look) {
        var creature = doing(look, MotionStance.HAND_COMBAT, MotionCommand.READY);

        assertThat(creature.perform(MotionCommand.ATTACK_MED_1, 1)).isTrue();

        assertThat(hooksOf(creature)).filteredOn(Hook.Attack.class::isInstance).hasSize(1);
        assertThat(creature.isBusy()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("creatures")
    void aDeadCreatureLiesLowerThanItStood(PracticeModel look) {
        float standing =
                doing(look, MotionStance.NON_COMBAT, MotionCommand.READY).part(0).origin().z();

        assertThat(doing(look, MotionStance.HAND_COMBAT, MotionCommand.DEAD).part(0).origin().z())
                .isBetween(0f, 0.75f * standing);
    }

    @Test
    void aHumanStrikesShootsAndCastsInTheStanceForEach() {
        assertThat(
                        doing(PracticeModel.HUMAN, MotionStance.SWORD_COMBAT, MotionCommand.READY)
                                .perform(MotionCommand.SLASH_HIGH, 1))
                .isTrue();
        assertThat(
                        doing(
                                        PracticeModel.HUMAN,
                                        MotionStance.SWORD_SHIELD_COMBAT,
                                        MotionCommand.RUN_FORWARD)
                                .perform(MotionCommand.THRUST_LOW, 1))
                .isTrue();
        assertThat(
                        doing(PracticeModel.HUMAN, MotionStance.MAGIC, MotionCommand.READY)
                                .perform(MotionCommand.MAGIC_POWER_UP_01, 1))
                .isTrue();
        assertThat(
                        doing(PracticeModel.HUMAN, MotionStance.MAGIC, MotionCommand.MAGIC_HEAL)
                                .part(HumanPart.RIGHT_HAND.index())
                                .origin()
                                .z())
                .isGreaterThan(1.7f);
        assertThat(
                        doing(PracticeModel.HUMAN, MotionStance.BOW_COMBAT, MotionCommand.AIM_LEVEL)
                                .part(HumanPart.LEFT_HAND.index())
                                .origin()
                                .y())
                .isGreaterThan(0.6f);
    }

    @Test
    void aDoorLetsThingsThroughFromWhenItOpensUntilItShuts() {
        var door = doing(PracticeModel.DOOR, MotionStance.NON_COMBAT, MotionCommand.OFF);

        door.play(MotionStance.NON_COMBAT, MotionCommand.ON, 1);
        assertThat(hooksOf(door))
                .filteredOn(Hook.Ethereal.class::isInstance)
                .containsExactly(new Hook.Ethereal(Hook.FORWARDS, true));

        door.play(MotionStance.NON_COMBAT, MotionCommand.OFF, 1);
        assertThat(hooksOf(door))
                .filteredOn(Hook.Ethereal.class::isInstance)
                .containsExactly(new Hook.Ethereal(Hook.BACKWARDS, false));
    }

    private static Animator doing(PracticeModel look, MotionStance stance, MotionCommand motion) {
        var animator = new Animator(DATS, DATS.get(Setup.class, look.setup()), look.motionTable());
        animator.play(stance, motion, 1);
        animator.settle();
        return animator;
    }

    /** What happens in the next two seconds. */
    private static List<Hook> hooksOf(Animator animator) {
        var hooks = new ArrayList<Hook>();
        for (int frame = 0; frame < 120; frame++) {
            animator.advance(1 / 60.0, hooks::add);
        }
        return hooks;
    }
}
