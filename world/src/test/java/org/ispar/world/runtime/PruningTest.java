package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.OUT_OF_SIGHT;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;

import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.Test;

class PruningTest {
    private static final double A_CENTURY = 100 * 365.25 * 86_400;

    private final TestEntities stage = TestEntities.village().with(thing(RAT).at(WELL).create());

    @Test
    void whatIsOutOfSightIsNeverForgottenBeforeTwentyFiveSecondsNorKeptBeyondThirty() {
        stage.recall(OUTPOST);

        stage.pass(25);
        assertThat(stage.has(RAT)).isTrue();

        stage.pass(5);
        assertThat(stage.has(RAT)).isFalse();
        assertThat(stage.trace).contains("evict PRUNED");
    }

    @Test
    void sightIsTheThreeByThreeLandblocksAndNotARadius() {
        stage.recall(Spots.at(191, 191));
        stage.receive(
                thing(CHEST).at(Spots.at(-191, -191)).create(),
                thing(SWORD).at(Spots.at(385, 191)).create());

        stage.pass(30);

        assertThat(stage.has(CHEST)).as("540 m off, in the next landblock").isTrue();
        assertThat(stage.has(SWORD)).as("194 m off, in the next but one").isFalse();
    }

    @Test
    void onlyAnUnbrokenTimeOutOfSightCounts() {
        for (int trip = 0; trip < 3; trip++) {
            stage.recall(OUTPOST);
            stage.pass(24);
            stage.recall(SQUARE);
        }
        stage.pass(1000);

        assertThat(stage.has(RAT)).isTrue();
    }

    @Test
    void whatWalksOutOfSightIsForgottenWithAllThatItHoldsAndWields() {
        stage.objects.wielders.put(CHEST, RAT);
        stage.receive(thing(SWORD).heldBy(RAT).create(), thing(CHEST).create());
        stage.pass(1000);
        assertThat(stage.view().size()).isEqualTo(4);

        stage.receive(thing(RAT).moved(1, OUT_OF_SIGHT));
        stage.pass(30);

        assertThat(stage.view().all()).containsExactly(stage.entity(PLAYER));
    }

    @Test
    void aPickupRetainsBothRecordsOnlyUntilTheyArePrunedUnlessThePlayerHasIt() {
        stage.objects.kept.add(SWORD);
        stage.receive(
                thing(SWORD).at(WELL).create(), thing(SWORD).pickedUp(1), thing(RAT).pickedUp(1));

        stage.pass(25);
        assertThat(stage.objects.names).containsKeys(RAT, SWORD);

        stage.pass(5);
        assertThat(stage.objects.names).containsOnlyKeys(PLAYER, SWORD);
    }

    @Test
    void aNewCreateStartsTheCountAgain() {
        stage.receive(thing(SWORD).create());
        stage.pass(20);

        stage.receive(thing(SWORD).create());
        stage.pass(25);

        assertThat(stage.has(SWORD)).isTrue();
    }

    @Test
    void anObjectThatTheServerReloadedWithStampsAtZeroIsHeardAgainOnceForgotten() {
        stage.receive(thing(RAT).moved(500, WELL));
        stage.recall(OUTPOST);
        stage.pass(30);
        stage.recall(SQUARE);

        stage.receive(thing(RAT).at(WELL).create(), thing(RAT).moved(1, SQUARE));

        assertThat(stage.entity(RAT).lastPosition()).contains(SQUARE);
    }

    @Test
    void aCaptureThatNeverNamesThePlayerForgetsNothing() {
        var midway = TestEntities.empty().with(thing(RAT).at(WELL).create(), thing(SWORD).create());

        midway.pass(1000);

        assertThat(midway.view().size()).isEqualTo(2);
    }

    @Test
    void aLivePlayerSeesFromWhereTheClientHasIt() {
        var live = TestEntities.liveVillage().with(thing(RAT).at(WELL).create());

        live.objects.run(() -> live.entities.player().place(OUT_OF_SIGHT));
        live.pass(30);

        assertThat(live.has(RAT)).isFalse();
    }

    @Test
    void anIdleWorldHasNoDeadline() {
        stage.receive(thing(RAT).told(1, TestMoves.goTo(SQUARE, TestMoves.USUAL)));
        assertThat(stage.entities.nextDeadlineNanos()).isLessThan(stage.in(10));

        stage.pass(10);

        assertThat(stage.entities.nextDeadlineNanos()).isEqualTo(WorldTime.NEVER);
    }

    @Test
    void worldTimeNeverRunsBackwards() {
        stage.pass(100);

        stage.entities.advance(0);
        stage.recall(OUTPOST);
        stage.pass(25);

        assertThat(stage.view().nanos()).isEqualTo(stage.nowNanos);
        assertThat(stage.has(RAT)).isTrue();
    }

    @Test
    void aJumpOfYearsCostsOneStep() {
        stage.with(
                thing(RAT).told(1, TestMoves.RUN),
                thing(SWORD).create(),
                thing(CHEST).moved(1, WELL));

        stage.pass(A_CENTURY);

        assertThat(stage.trace).filteredOn("update RENDERER"::equals).hasSize(1);
        assertThat(stage.entities.counts()).isEqualTo(new LiveEntities.Counts(2, 0, 0, 9));
        assertThat(stage.entities.nextDeadlineNanos()).isEqualTo(WorldTime.NEVER);
    }

    @Test
    void theEndOfTheClockIsSurvived() {
        stage.entities.advance(Long.MAX_VALUE);

        stage.receive(
                thing(RAT).told(1, TestMoves.RUN),
                thing(SWORD).create(),
                thing(RAT).stamp(Authority.TELEPORT, 1).moved(1, SQUARE));
        stage.entities.advance(Long.MAX_VALUE);

        assertThat(stage.estimate(RAT)).isEqualTo(SQUARE);
    }

    @Test
    void aCaptureThatMissedThePlayersCreateStillForgetsWhatItLeavesBehind() {
        var late = TestEntities.empty();
        late.entities.namePlayer(PLAYER);
        late.receive(thing(RAT).at(WELL).create(), thing(PLAYER).moved(7, SQUARE));
        late.pass(30);
        assertThat(late.has(RAT)).isTrue();

        late.receive(thing(PLAYER).moved(8, OUTPOST));
        late.pass(30);

        assertThat(late.has(RAT)).isFalse();
    }
}
