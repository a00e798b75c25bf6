package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;
import org.junit.jupiter.api.Test;

class RecallStressTest {
    private static final int OWNERS = 96;
    private static final int RECALLS = 1000;

    /** The tries that hold the tables differ by a few nodes with the guids that are in them. */
    private static final int TRIE_SLACK = 40;

    private final TestEntities stage = TestEntities.village();
    private int nextGuid = 0x8000_0000;

    @Test
    void ninetySixOwnersThroughAThousandRecallsLeaveEveryCountAndTheRetainedHeapFlat() {
        int empty = retained();
        var heaps = new ArrayList<Integer>();
        for (int recall = 1; recall <= RECALLS; recall++) {
            var destination = recall % 2 == 0 ? SQUARE : OUTPOST;
            stage.recall(destination);
            populate(destination);
            stage.pass(30);
            stage.forgetTrace();

            assertThat(stage.entities.counts())
                    .isEqualTo(new LiveEntities.Counts(OWNERS + 1, 0, 0, 9));
            assertThat(
                            List.of(
                                            PortKind.RENDERER,
                                            PortKind.SCRIPTS,
                                            PortKind.EFFECTS,
                                            PortKind.LIGHTS,
                                            PortKind.COLLISION)
                                    .stream()
                                    .map(this::ownersOf))
                    .containsExactly(97L, 97L, 97L, 96L, 49L);
            if (recall % 100 == 0) {
                heaps.add(retained());
            }
        }
        assertThat(heaps.getFirst()).isGreaterThan(empty + 10 * OWNERS);
        assertThat(heaps)
                .allSatisfy(heap ->
                        assertThat(heap).isLessThanOrEqualTo(heaps.getFirst() + TRIE_SLACK));

        stage.entities.reset();

        assertThat(stage.ports.open).isEmpty();
        assertThat(stage.entities.counts()).isEqualTo(new LiveEntities.Counts(0, 0, 0, 0));
        assertThat(retained()).isLessThan(empty);
    }

    /**
     * Runners with lit weapons, under guids never used before, and one message that is never
     * claimed.
     */
    private void populate(Position centre) {
        for (int i = 0; i < OWNERS / 2; i++) {
            var runner = new ObjectGuid(nextGuid++);
            var place = centre.movedBy(new Vector3(i, 0, 0));
            stage.receive(
                    thing(new ObjectGuid(nextGuid++))
                            .heldBy(runner)
                            .state(PhysicsState.LIGHTING_ON)
                            .create(),
                    thing(runner)
                            .at(place)
                            .state(PhysicsState.LIGHTING_ON)
                            .doing(TestMoves.RUN)
                            .create());
        }
        stage.receive(thing(new ObjectGuid(nextGuid++)).moved(1, centre));
    }

    private long ownersOf(PortKind role) {
        return stage.ports.open.stream().filter(lease -> lease.role == role).count();
    }

    private int retained() {
        return RetainedHeap.objectsUnder(stage.entities, stage, stage.objects, stage.ports);
    }
}
