package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.clothes;
import static org.ispar.world.runtime.TestThing.thing;

import org.ispar.protocol.message.object.ModelData;
import org.junit.jupiter.api.Test;

class AppearanceTest {
    private final TestEntities stage =
            TestEntities.village()
                    .with(
                            thing(RAT).at(WELL).doing(TestMoves.RUN).create(),
                            thing(SWORD).heldBy(RAT).create());

    @Test
    void objDescPreservesIdentityBodyMotionCollisionEffectsAndParent() {
        var before = stage.entity(RAT);
        var others =
                stage.leases(RAT).stream()
                        .filter(lease -> lease.role != PortKind.RENDERER)
                        .toList();

        stage.receive(thing(RAT).dressed(1, clothes(1)), thing(SWORD).dressed(1, clothes(2)));

        assertThat(shown()).isEqualTo(clothes(1));
        assertThat(stage.entity(RAT).id()).isEqualTo(before.id());
        assertThat(stage.entity(RAT).body()).isSameAs(before.body());
        assertThat(stage.leases(RAT)).hasSize(4).containsAll(others);
        assertThat(stage.entity(SWORD).parent()).contains(RAT);
    }

    @Test
    void aChangeAcquiresBeforeItPublishesAndReleasesAfter() {
        stage.ports.during(
                "acquire RENDERER", () -> assertThat(shown()).isEqualTo(ModelData.PLAIN));
        stage.ports.during("release RENDERER", () -> assertThat(shown()).isEqualTo(clothes(1)));

        stage.receive(thing(RAT).dressed(1, clothes(1)));

        assertThat(stage.calls())
                .containsExactly("accept APPEARANCE", "acquire RENDERER", "release RENDERER");
    }

    @Test
    void anAcquireFailureRollsBackToTheOldAppearanceUntilARetrySucceeds() {
        var leases = stage.leases(RAT);
        stage.ports.fail("acquire RENDERER");

        stage.receive(thing(RAT).dressed(1, clothes(1)));
        assertThat(shown()).isEqualTo(ModelData.PLAIN);
        assertThat(stage.leases(RAT)).isEqualTo(leases);

        stage.pass(1);
        assertThat(shown()).isEqualTo(clothes(1));
        assertThat(stage.leases(RAT)).hasSize(4);
    }

    @Test
    void aStaleObjDescChangesNothing() {
        stage.with(thing(RAT).dressed(2, clothes(2)));

        stage.receive(thing(RAT).dressed(1, clothes(1)));

        assertThat(shown()).isEqualTo(clothes(2));
        assertThat(stage.trace).isEmpty();
    }

    @Test
    void aReentrantObjDescWinsOverTheOneThatItInterrupts() {
        stage.ports.during(
                "acquire RENDERER", () -> stage.intrude(thing(RAT).dressed(2, clothes(2))));

        stage.receive(thing(RAT).dressed(1, clothes(1)));

        assertThat(shown()).isEqualTo(clothes(2));
        assertThat(stage.leases(RAT))
                .filteredOn(lease -> lease.role == PortKind.RENDERER)
                .singleElement()
                .satisfies(lease ->
                        assertThat(lease.entity.model().look().changes()).isEqualTo(clothes(2)));
    }

    @Test
    void aDeleteDuringAnAppearanceChangeReleasesBothAppearances() {
        var id = stage.entity(RAT).id();
        stage.ports.during("acquire RENDERER", () -> stage.intrude(thing(RAT).delete()));

        stage.receive(thing(RAT).dressed(1, clothes(1)));

        assertThat(stage.has(RAT)).isFalse();
        assertThat(stage.ports.leasesOf(id)).isEmpty();
    }

    @Test
    void theSameAppearanceAgainAcquiresNothing() {
        stage.receive(thing(RAT).dressed(1, ModelData.PLAIN));

        assertThat(stage.calls()).containsExactly("accept APPEARANCE");
    }

    private ModelData shown() {
        return stage.entity(RAT).model().look().changes();
    }
}
