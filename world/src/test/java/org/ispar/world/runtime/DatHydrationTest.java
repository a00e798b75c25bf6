package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.VILLAGE;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;
import org.ispar.world.runtime.content.DatContent;
import org.junit.jupiter.api.Test;

/** On the test DATs, with figures from their tables. */
class DatHydrationTest {
    private static final int FIGURE = 0x0200_0101;
    private static final int BLADE = 0x0200_0102;
    private static final Dats DATS = Dats.open(TestData.dat(""));

    private static final Position FIRST_ROOM = Spots.in(new CellId(0x01D9_0100), 20, -40, 0);
    private static final Position SECOND_ROOM = Spots.in(new CellId(0x01D9_0102), 20, -20, 0);
    private static final Position LAST_ROOM = Spots.in(new CellId(0x01D9_0104), 40, -20, -3);

    private final List<String> warnings = new ArrayList<>();
    private final DatContent content = new DatContent(DATS, warnings::add);
    private final TestEntities stage = stageOn(content);

    @Test
    void anEntityGetsItsSetupPartSwapsAndTables() {
        stage.receive(thing(RAT).setup(FIGURE).wearing(TestThing.clothes(0x10A)).at(WELL).create());

        var model = stage.entity(RAT).model();
        assertThat(model.appearance().parts()).hasSize(11);
        assertThat(model.appearance().parts().getFirst().mesh().id())
                .isEqualTo(new DataId(0x0100_010A));
        assertThat(model.motionTable()).isEqualTo(new DataId(0x0900_0101));
        assertThat(model.soundTable()).isEqualTo(new DataId(0x2000_0101));
        assertThat(model.scripts().id()).isEqualTo(new DataId(0x3400_0101));
        assertThat(stage.entity(RAT).radius()).isEqualTo(0.679f);
        assertThat(warnings).isEmpty();
    }

    @Test
    void sessionsShareTheirModels() {
        var other = stageOn(content);

        stage.receive(thing(RAT).setup(FIGURE).at(WELL).create());
        other.receive(thing(CHEST).setup(FIGURE).at(SQUARE).create());

        assertThat(other.entity(CHEST).model()).isSameAs(stage.entity(RAT).model());
    }

    @Test
    void aRecordMissingFromTheDatsGivesAPlaceholderAndOneWarning() {
        stage.receive(
                thing(RAT).setup(0x0200_9999).at(WELL).create(),
                thing(CHEST).setup(0x0200_9999).scale(2).at(WELL).create());

        assertThat(stage.entity(RAT).model().isPlaceholder()).isTrue();
        assertThat(stage.roles(RAT)).hasSize(4);
        assertThat(warnings).singleElement().asString().contains("Setup 0x02009999");
    }

    @Test
    void aMissingTableCostsOnlyItself() {
        stage.receive(thing(RAT).setup(FIGURE).scriptTable(0x3400_9999).at(WELL).create());

        assertThat(stage.entity(RAT).model().isPlaceholder()).isFalse();
        assertThat(warnings).singleElement().asString().contains("PhysicsScriptTable 0x34009999");
    }

    @Test
    void aDamagedRecordGivesAPlaceholderAndOneWarningThatNamesIt() {
        var damaged =
                stageOn(
                        new DatContent(
                                Dats.open(TestData.dat("damaged/corrupt-record")), warnings::add));

        damaged.receive(thing(RAT).setup(0x0100_0110).at(WELL).create());

        assertThat(damaged.entity(RAT).model().isPlaceholder()).isTrue();
        assertThat(warnings).filteredOn(text -> text.contains("0x01000110")).hasSize(1);
        assertThat(damaged.failures).isEmpty();
    }

    @Test
    void aHeldChildIsDrawnAtItsParentsGrip() {
        stage.receive(
                thing(RAT).setup(FIGURE).scale(2).at(WELL.facing(90)).create(),
                thing(SWORD).setup(BLADE).heldBy(RAT).create());

        // The right forearm, and 0.3 m below its origin.
        var grip = stage.view().gripOf(stage.entity(SWORD));
        assertThat(grip.part()).isEqualTo(9);
        assertThat(grip.frame().origin()).isEqualTo(new Vector3(0, 0, -0.3f));
        assertThat(stage.view().gripOf(stage.entity(RAT))).isNull();
    }

    @Test
    void aWalkerFollowsTheTerrain() {
        var from = Spots.in(VILLAGE.cell(1), 13.375f, 13.625f, 91.0521f);
        var to = Spots.in(VILLAGE.cell(3), 3.75f, 60.125f, 83.9479f);
        var way = from.offsetTo(to);
        stage.receive(
                thing(RAT)
                        .at(from.facing(way.heading()))
                        .doing(TestMoves.keep(MotionCommand.RUN_FORWARD, 2))
                        .create());

        stage.pass(Math.hypot(way.x(), way.y()) / 8);

        assertThat(stage.estimate(RAT).distanceTo(to)).isLessThan(0.01f);
    }

    @Test
    void anArrowComesDownOnTheTerrain() {
        var above = Spots.in(VILLAGE.cell(1), 13.375f, 13.625f, 100);
        stage.receive(
                thing(SWORD)
                        .state(PhysicsState.MISSILE.with(PhysicsState.GRAVITY))
                        .at(above)
                        .flying(new Vector3(0, 0, 1))
                        .create());

        stage.pass(10);

        assertThat(stage.estimate(SWORD).origin().z()).isCloseTo(91.0521f, within(0.001f));
    }

    @Test
    void inADungeonSightIsTheCellsThatThePlayersCellListsAsVisible() {
        visitTheDungeon(stage);

        assertThat(stage.has(RAT)).isTrue();
        assertThat(stage.has(SWORD)).isTrue();
        assertThat(stage.has(CHEST)).isFalse();
    }

    @Test
    void inADungeonNoOtherLandblockIsLoaded() {
        visitTheDungeon(stage);

        assertThat(stage.view().land().ids()).containsExactly(new LandblockId(0x01, 0xD9));
    }

    @Test
    void inAHouseTheLandblocksAroundAreLoaded() {
        visitTheDungeon(stage);
        stage.recall(Spots.in(VILLAGE.cell(0x100), 108, 85, 94));

        assertThat(stage.view().land().ids()).hasSize(9);
    }

    @Test
    void untilItsLandblockIsLoadedADungeonIsAllInSight() {
        var slow = TestEntities.village();
        slow.loadsAtOnce = false;

        visitTheDungeon(slow);

        assertThat(slow.has(CHEST)).isTrue();
    }

    @Test
    void fromOutdoorsWhatIsInACaveBelowIsOutOfSight() {
        var cave = new CellId(0x01D9_0100);
        stage.recall(Spots.in(cave.landblock().cell(1), 5, 5, 0));
        stage.receive(
                thing(RAT).at(Spots.in(cave, 2, 2, 0)).create(),
                thing(SWORD).at(Spots.in(cave.landblock().cell(1), 6, 6, 0)).create());

        stage.pass(30);

        assertThat(stage.has(RAT)).isFalse();
        assertThat(stage.has(SWORD)).isTrue();
    }

    @Test
    void inABuildingSightIsStillTheThreeByThree() {
        stage.recall(Spots.in(VILLAGE.cell(0x100), 108, 84, 94));
        stage.receive(thing(RAT).at(Spots.NEXT_DOOR).create());

        stage.pass(30);

        assertThat(stage.view().all()).containsExactly(stage.entity(PLAYER), stage.entity(RAT));
    }

    @Test
    void aLiveSessionReadsItsModelsOnTheWorker() {
        var worker = new ArrayDeque<Runnable>();
        var unread = new DatContent(DATS, warnings::add);
        var live =
                new TestEntities(
                                EntitySetup.forClient(),
                                setup -> setup.withDats(unread, worker::add, Runnable::run))
                        .enter(SQUARE);
        var look = live.entity(PLAYER).look();

        while (!live.view().land().has(VILLAGE)) {
            live.objects.run(worker.remove());
        }
        assertThat(unread.modelAtHand(look)).isNull();

        while (!worker.isEmpty()) {
            live.objects.run(worker.remove());
        }
        assertThat(live.entity(PLAYER).model()).isNotNull().isSameAs(unread.modelAtHand(look));
    }

    private static void visitTheDungeon(TestEntities stage) {
        stage.recall(FIRST_ROOM);
        stage.receive(
                thing(RAT).at(FIRST_ROOM).create(),
                thing(SWORD).at(SECOND_ROOM).create(),
                thing(CHEST).at(LAST_ROOM).create());
        stage.pass(30);
    }

    private static TestEntities stageOn(DatContent content) {
        return new TestEntities(EntitySetup.forReplay(), setup -> setup.withDats(content))
                .enter(SQUARE);
    }
}
