package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.PACK;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.VILLAGE;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.Spots.at;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.entities.Entity;
import org.junit.jupiter.api.Test;

class SpatialQueryTest {
    private final TestEntities stage = TestEntities.village();

    @Property(tries = 20, seed = "1")
    void rangeAndNearestAgreeWithAScanWhileThingsRunAcrossLandblockEdges(@ForAll Random random) {
        var crowd = TestEntities.empty();
        for (int i = 1; i <= 300; i++) {
            crowd.receive(
                    thing(new ObjectGuid(i))
                            .at(anywhere(random).facing(random.nextInt(360)))
                            .doing(TestMoves.keep(MotionCommand.RUN_FORWARD, random.nextInt(5)))
                            .create());
        }
        for (int query = 0; query < 20; query++) {
            crowd.pass(random.nextDouble());
            var view = crowd.view();
            var centre = anywhere(random);
            float metres = random.nextInt(120);
            int rarity = 1 + random.nextInt(200);
            var scan =
                    view.all().stream()
                            .sorted(
                                    Comparator.comparing(entity ->
                                            centre.distanceTo(crowd.estimate(entity.guid()))))
                            .toList();

            assertThat(view.within(centre, metres))
                    .isEqualTo(
                            scan.stream()
                                    .filter(entity ->
                                            centre.distanceTo(crowd.estimate(entity.guid()))
                                                    <= metres)
                                    .toList());
            assertThat(view.nearest(centre, guid -> guid.value() % rarity == 0))
                    .isEqualTo(
                            scan.stream()
                                    .filter(entity -> entity.guid().value() % rarity == 0)
                                    .findFirst());
        }
    }

    @Test
    void aNearestQueryLooksOnlyAtTheNeighbourhood() {
        var crowd = TestEntities.empty();
        for (int i = 0; i < 2500; i++) {
            crowd.receive(thing(new ObjectGuid(i + 1)).at(at(i % 50 * 12, i / 50 * 12)).create());
        }
        var asked = new AtomicInteger();

        var found =
                crowd.view()
                        .nearest(
                                at(301, 301),
                                guid ->
                                        asked.incrementAndGet() > 0
                                                && guid.value() == 26 * 50 + 27);

        assertThat(found.orElseThrow().lastPosition()).contains(at(312, 312));
        assertThat(asked).hasValueLessThan(40);
    }

    @Test
    void nearestFindsWhatIsAcrossTheMapAndEndsWhenThereIsNothing() {
        stage.receive(
                thing(RAT).at(OUTPOST).create(),
                thing(CHEST).at(Spots.in(VILLAGE.cell(0x100), 1e9f, -1e9f, 0)).create());

        assertThat(stage.view().nearest(SQUARE, RAT::equals)).contains(stage.entity(RAT));
        assertThat(stage.view().nearest(SQUARE, CHEST::equals)).contains(stage.entity(CHEST));
        assertThat(stage.view().nearest(SQUARE, SWORD::equals)).isEmpty();
        assertThat(stage.view().within(SQUARE, Float.POSITIVE_INFINITY)).hasSize(3);
        assertThat(stage.view().within(SQUARE, Float.NaN)).isEmpty();
    }

    @Test
    void theRadarShowsSeventyFiveMetresOutdoorsAcrossEdgesAndTwentyFiveIndoors() {
        stage.recall(at(180, 96));
        stage.receive(
                thing(RAT).at(at(254, 96).movedBy(new Vector3(0, 0, 40))).create(),
                thing(SWORD).at(at(256, 96)).create(),
                thing(CHEST).at(at(204, 96)).create(),
                thing(PACK).at(at(181, 96)).state(PhysicsState.HIDDEN).create());
        assertThat(stage.view().radar()).extracting(Entity::guid).containsExactly(CHEST, RAT);

        stage.recall(Spots.in(VILLAGE.cell(0x100), 180, 96, 0));
        assertThat(stage.view().radar()).extracting(Entity::guid).containsExactly(CHEST);
    }

    @Test
    void aClosedDoorIsSolidAndAnOpenOneIsNot() {
        stage.receive(thing(CHEST).at(WELL).scale(8).create(), thing(RAT).at(at(99, 96)).create());
        assertThat(stage.view().solidsNear(SQUARE, 2)).containsExactly(stage.entity(CHEST));

        stage.receive(thing(CHEST).restated(1, PhysicsState.ETHEREAL));
        assertThat(stage.view().solidsNear(SQUARE, 2)).isEmpty();
    }

    @Test
    void onlyWhatHoldsACollisionLeaseIsSolid() {
        stage.ports.fail("acquire COLLISION");
        stage.receive(thing(CHEST).at(WELL).create());
        assertThat(stage.entity(CHEST).isSolid()).isFalse();

        stage.pass(1);
        assertThat(stage.entity(CHEST).isSolid()).isTrue();

        stage.receive(thing(CHEST).restated(1, PhysicsState.HIDDEN));
        assertThat(stage.entity(CHEST).isSolid()).isFalse();
    }

    @Test
    void aViewIsUnchangedByLaterMessages() {
        var before = stage.with(thing(RAT).at(WELL).create()).view();

        stage.receive(thing(RAT).delete(), thing(PLAYER).moved(1, OUTPOST));

        assertThat(before.within(SQUARE, 10)).extracting(Entity::guid).containsExactly(PLAYER, RAT);
    }

    private static Position anywhere(Random random) {
        return at(random.nextFloat() * 400 - 100, random.nextFloat() * 400 - 100);
    }
}
