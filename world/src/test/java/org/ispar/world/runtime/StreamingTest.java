package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.ispar.world.runtime.Spots.NEXT_DOOR;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.VILLAGE;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.world.runtime.content.Landblock;
import org.ispar.world.runtime.content.LandblockLoader;
import org.ispar.world.runtime.content.Model;
import org.junit.jupiter.api.Test;

class StreamingTest {
    private final TestEntities stage = TestEntities.village();

    @Test
    void landblocksStreamInAndOutAroundThePlayerAndWhatIsLeftBehindIsWithdrawn() {
        stage.with(thing(RAT).at(WELL).create());
        assertThat(stage.view().land().ids()).hasSize(9).allMatch(id -> id.stepsTo(VILLAGE) <= 1);

        stage.recall(OUTPOST);

        assertThat(stage.view().land().ids())
                .hasSize(9)
                .allMatch(id -> id.stepsTo(OUTPOST.cell().landblock()) <= 1);
        assertThat(stage.roles(RAT))
                .containsExactly(PortKind.RENDERER, PortKind.EFFECTS, PortKind.SCRIPTS);
    }

    @Test
    void pacingAlongAnEdgeLoadsNothingAgain() {
        stage.recall(NEXT_DOOR);
        stage.loadsAtOnce = false;

        stage.recall(SQUARE);
        stage.recall(NEXT_DOOR);

        assertThat(stage.loads).isEmpty();
    }

    @Test
    void aLandblockThatArrivesAfterThePlayerHasLeftOrLoggedOffIsDropped() {
        stage.loadsAtOnce = false;
        stage.recall(OUTPOST);
        stage.recall(SQUARE);
        stage.finishLoading();
        assertThat(stage.view().land().ids()).hasSize(9).contains(VILLAGE);

        stage.recall(OUTPOST);
        stage.entities.reset();
        stage.finishLoading();
        assertThat(stage.view().land().ids()).isEmpty();
    }

    @Test
    void theMapsCornerHasOnlyItsOwnNeighboursAndAWindowMayAskForMore() {
        var wide = new TestEntities(EntitySetup.forReplay(), setup -> setup.withRadius(2));

        wide.enter(Spots.in(new LandblockId(0, LandblockId.LAST).cell(1), 1, 1, 0));

        assertThat(wide.view().land().ids()).hasSize(9);
    }

    @Test
    void aHostsLoaderReadsOnItsWorkerAndAnswersOnTheWorldsThreadWithThePlayersLandblockFirst() {
        var worker = new ArrayDeque<Runnable>();
        var worldThread = new ArrayDeque<Runnable>();
        var read = new ArrayList<LandblockId>();
        var loader =
                LandblockLoader.on(
                        worker::add,
                        worldThread::add,
                        id -> {
                            read.add(id);
                            return Landblock.blank(id);
                        });
        var hosted =
                new TestEntities(
                                EntitySetup.forClient(),
                                setup -> setup.withContent(Model::placeholder, loader))
                        .enter(SQUARE);
        assertThat(read).isEmpty();

        worker.forEach(Runnable::run);
        assertThat(read).hasSize(9).startsWith(VILLAGE);
        assertThat(hosted.roles(PLAYER)).isEmpty();

        worldThread.forEach(hosted.objects::run);
        assertThat(hosted.roles(PLAYER)).hasSize(4);
    }

    @Test
    void aLoaderThatFailsIsReportedAndItsLandblockStandsBlank() {
        var broken =
                new TestEntities(
                        EntitySetup.forReplay(),
                        setup ->
                                setup.withContent(
                                        Model::placeholder,
                                        (id, done) -> {
                                            throw new IllegalStateException("no worker");
                                        }));
        broken.entities.namePlayer(PLAYER);

        broken.receive(thing(PLAYER).at(SQUARE).create());

        assertThat(broken.failures).hasSize(9);
        assertThat(broken.roles(PLAYER)).hasSize(4);
    }

    @Test
    void aHeadlessSessionWithoutDatsBuildsNothingAndStillMoves() {
        var headless =
                new TestEntities(
                                EntitySetup.forReplay(),
                                setup ->
                                        setup.withContent(Model::placeholder, LandblockLoader.NONE))
                        .enter(SQUARE);

        headless.receive(thing(RAT).at(WELL).doing(TestMoves.RUN).create());
        headless.pass(1);

        assertThat(headless.trace).containsExactly("describe");
        assertThat(headless.estimate(RAT)).isEqualTo(Spots.at(100, 100));
    }

    @Test
    void theOriginIsUnknownUntilThePlayerIsSomewhere() {
        var origin = TestEntities.empty().with(thing(RAT).at(WELL).create()).view().origin();

        assertThat(origin.isKnown()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> origin.toScene(WELL));
    }

    @Test
    void theOriginIsInitialisedOnceAndRecentredOnlyWhenThePlayerIsFarFromIt() {
        stage.recall(NEXT_DOOR);
        assertThat(stage.view().origin().toScene(NEXT_DOOR)).isEqualTo(new Vector3(196, 96, 0));

        stage.recall(OUTPOST);
        assertThat(stage.view().origin().toScene(OUTPOST)).isEqualTo(OUTPOST.origin());
    }
}
