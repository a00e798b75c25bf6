package org.ispar.dat.pose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.core.terms.MotionStance.NON_COMBAT;
import static org.ispar.core.terms.MotionStance.SWORD_COMBAT;
import static org.ispar.dat.TestDats.DATS;
import static org.ispar.dat.TestDats.id;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.Placement;
import org.ispar.dat.TestDats;
import org.ispar.dat.record.animation.Animation;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.geometry.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimatorTest {
    private static final int IDLE = 0x03000101;
    private static final int WALK = 0x03000102;
    private static final int RAISE_GUARD = 0x03000104;
    private static final int ON_GUARD = 0x03000105;
    private static final int SLASH = 0x03000106;
    private static final int FALL = 0x03000107;
    private static final int PARTS = 11;
    private static final MotionCommand BLOW = MotionCommand.of(0x1000005C);

    private final Animator figure = animator(0x02000101);
    private final List<Hook> hooks = new ArrayList<>();

    @Test
    void aBodyStartsInItsDefaultCycleAtTheTablesRateAndLoops() {
        assertShows(IDLE, 0);
        after(0.35).assertShows(IDLE, 3);
        after(2).assertShows(IDLE, 3);
        after(1e9).assertShows(IDLE, 3);
    }

    @Test
    void aChangeOfStancePlaysItsLinkAndThenTheNewCycle() {
        figure.play(SWORD_COMBAT, MotionCommand.READY, 1);

        after(2.5 / 30).assertShows(RAISE_GUARD, 2);
        assertThat(figure.isBusy()).isTrue();
        after(5.5 / 30 + 1.5 / 15).assertShows(ON_GUARD, 1);
        assertThat(figure.isBusy()).isFalse();
    }

    @Test
    void aNegativeRatePlaysBackwards() {
        onGuard();
        figure.play(NON_COMBAT, MotionCommand.READY, 1);

        assertShows(RAISE_GUARD, 7);
        after(2.5 / 30).assertShows(RAISE_GUARD, 5);
    }

    @Test
    void anActionPlaysItsClipsInTurnAndFiresEachHookOnce() {
        onGuard();

        assertThat(figure.perform(BLOW, 1)).isTrue();

        after(8.0 / 20 + 1.5 / 40).assertShows(SLASH, 9);
        after(1);
        assertThat(hooks)
                .extracting(Object::getClass)
                .containsExactly(Hook.PlaySound.class, Hook.Attack.class);
        assertThat(new Motions(DATS, id(0x09000101)).actionSeconds(figure.activity(), BLOW, 2))
                .isCloseTo((8.0 / 20 + 7.0 / 40) / 2, within(1e-9));
    }

    @Test
    void aLinkFallsBackOnThoseForAnyMotionAndAnUnknownActionIsRefused() {
        figure.play(NON_COMBAT, MotionCommand.WALK_FORWARD, 1);

        assertThat(figure.perform(BLOW, 1)).isFalse();
        assertThat(figure.perform(MotionCommand.of(0x13000087), 1)).isTrue();
        after(9.5 / 30).assertShows(RAISE_GUARD, 6);
    }

    @ParameterizedTest
    @CsvSource({"1, 6", "-1, 18"})
    void aHookFiresOnlyInItsOwnDirection(float speed, int frame) {
        figure.play(NON_COMBAT, MotionCommand.WALK_FORWARD, speed);

        after(23.5 / 30);

        assertThat(hooks)
                .isEqualTo(DATS.get(Animation.class, id(WALK)).frames().get(frame).hooks())
                .hasSize(1);
    }

    @Test
    void aRateOfZeroHolds() {
        figure.play(NON_COMBAT, MotionCommand.DEAD, 1);

        after(100).assertShows(FALL, 11);
        assertThat(figure.isMoving()).isFalse();
    }

    @Test
    void aCycleFallsBackOnTheDefaultStanceAndAnUnknownOneOnRest() {
        figure.play(SWORD_COMBAT, MotionCommand.FALLING, 1);
        assertThat(figure.velocity()).isEqualTo(new Vector3(0, 0.25f, 0));

        figure.play(MotionStance.BOW_COMBAT, MotionCommand.HOVER, 1);
        assertThat(figure.activity()).isEqualTo(new Activity(NON_COMBAT, MotionCommand.READY, 1));
    }

    @Test
    void aChangeOfSpeedKeepsTheCyclesPlace() {
        figure.play(NON_COMBAT, MotionCommand.WALK_FORWARD, 1);
        after(5.5 / 30);

        figure.play(NON_COMBAT, MotionCommand.WALK_FORWARD, 2);

        after(1.0 / 30).assertShows(WALK, 7);
        assertThat(figure.velocity().y()).isCloseTo(2 * 3.12f, within(0.001f));
    }

    @Test
    void steeringIsACycleAtRestAndAModifierOnTheMove() {
        figure.steer(0, -1);
        assertThat(figure.activity().motion()).isEqualTo(MotionCommand.TURN_RIGHT);
        assertThat(figure.omega().z()).isEqualTo(1.5f);

        figure.play(NON_COMBAT, MotionCommand.RUN_FORWARD, 1);
        figure.steer(1, 1);
        assertThat(figure.activity().motion()).isEqualTo(MotionCommand.RUN_FORWARD);
        assertThat(figure.velocity().minus(new Vector3(1.25f, 4, 0)).length()).isLessThan(0.001f);
        assertThat(figure.omega().z()).isEqualTo(-1.5f);
    }

    @Test
    void linksThatHaveNotBegunAreTakenBackAndActionsDontPileUpForEver() {
        for (int i = 0; i < 100; i++) {
            figure.play(i % 2 == 0 ? SWORD_COMBAT : NON_COMBAT, MotionCommand.READY, 1);
        }
        assertThat(figure.isBusy()).isFalse();

        onGuard();
        for (int i = 0; i < 1000; i++) {
            figure.perform(BLOW, 1);
        }
        after(1000);
        assertThat(hooks).hasSize(Playhead.MAX_QUEUED);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, Float.NaN, Float.POSITIVE_INFINITY, Float.MAX_VALUE, Float.MIN_VALUE})
    void anAbsurdSpeedFromAServerStillGivesAPose(float speed) {
        figure.play(SWORD_COMBAT, MotionCommand.RUN_FORWARD, speed);
        figure.perform(BLOW, speed);

        after(0.016).after(Double.NaN).after(-1).after(10);

        assertThat(figure.part(0).isFinite()).isTrue();
    }

    @Test
    void anArrayIsFilledBetweenFramesWithNoGarbage() {
        var frames = DATS.get(Animation.class, id(WALK)).frames();
        var pose = new float[3 + PARTS * Poses.FLOATS_PER_PART];
        figure.play(NON_COMBAT, MotionCommand.WALK_FORWARD, 1);

        after(2.5 / 30).figure.pose(pose, 3);

        var between =
                frames.get(2)
                        .parts()
                        .get(2)
                        .origin()
                        .plus(frames.get(3).parts().get(2).origin())
                        .times(0.5f);
        assertThat(Poses.part(pose, 3, 2).origin().minus(between).length()).isLessThan(1e-5f);
        Consumer<Hook> ignored = _ -> {};
        Runnable play =
                () -> {
                    for (int frame = 0; frame < 10_000; frame++) {
                        figure.play(NON_COMBAT, MotionCommand.WALK_FORWARD, 1);
                        figure.advance(0.016, ignored);
                        figure.pose(pose, 3);
                    }
                };
        TestDats.allocatedBy(play);
        assertThat(TestDats.allocatedBy(play)).as("under a byte a frame").isLessThan(10_000);
    }

    @Test
    void withoutMotionsAnObjectLoopsItsDefaultAnimationOrStandsInItsPlacement() {
        var lamp = animator(0x02000104);
        var sword = animator(0x02000102);

        lamp.advance(1.5 / 30, hooks::add);
        sword.place(Placement.of(77));

        assertThat(lamp.part(1))
                .isEqualTo(
                        DATS.get(Animation.class, id(0x0300010A)).frames().get(1).parts().get(1));
        assertThat(sword.part(1))
                .isEqualTo(
                        DATS.get(Setup.class, id(0x02000102))
                                .placements()
                                .find(Placement.DEFAULT)
                                .parts()
                                .get(1));
    }

    private static Animator animator(int setup) {
        return new Animator(DATS, DATS.get(Setup.class, id(setup)), DataId.NONE);
    }

    private void onGuard() {
        figure.play(SWORD_COMBAT, MotionCommand.READY, 1);
        figure.settle();
    }

    private AnimatorTest after(double seconds) {
        figure.advance(seconds, hooks::add);
        return this;
    }

    private void assertShows(int animation, int frame) {
        assertThat(IntStream.range(0, PARTS).mapToObj(figure::part))
                .isEqualTo(DATS.get(Animation.class, id(animation)).frames().get(frame).parts());
    }
}
