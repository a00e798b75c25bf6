package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.PortKind.COLLISION;
import static org.ispar.world.runtime.PortKind.EFFECTS;
import static org.ispar.world.runtime.PortKind.RENDERER;
import static org.ispar.world.runtime.PortKind.SCRIPTS;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.List;
import org.ispar.core.identity.EntityId;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.ports.Lease;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.Test;

class TeardownTest {
    private final TestEntities stage =
            TestEntities.village()
                    .with(thing(RAT).instance(5).at(WELL).state(PhysicsState.LIGHTING_ON).create());
    private final EntityId rat = stage.entity(RAT).id();

    @Test
    void aCurrentDeleteEndsBothTablesAndLeavesNoRendererCollisionScriptEffectOrLight() {
        stage.receive(thing(RAT).instance(5).delete());

        assertThat(stage.trace)
                .containsExactly(
                        "evict DELETED",
                        "release COLLISION",
                        "release LIGHTS",
                        "release SCRIPTS",
                        "release EFFECTS",
                        "release RENDERER");
        assertThat(stage.has(RAT)).isFalse();
        assertThat(stage.view().within(WELL, 1)).isEmpty();
    }

    @Test
    void aStaleDeleteIsIgnored() {
        stage.receive(thing(RAT).instance(4).delete());

        assertThat(stage.has(RAT)).isTrue();
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.OLDER_INSTANCE.why());
    }

    @Test
    void aDeleteForAFutureGenerationWaitsForIt() {
        stage.receive(thing(RAT).instance(6).delete());
        assertThat(stage.has(RAT)).isTrue();

        stage.receive(thing(RAT).instance(6).at(WELL).create());
        assertThat(stage.has(RAT)).isFalse();
    }

    @Test
    void anUnknownDeleteLeavesNoMemoryOfTheGuid() {
        stage.receive(
                thing(SWORD).moved(1, SQUARE),
                thing(SWORD).delete(),
                thing(SWORD).at(WELL).create());

        assertThat(stage.entity(SWORD).lastPosition()).contains(WELL);
        assertThat(stage.objects.ignored)
                .hasSize(2)
                .containsOnly(IgnoreReason.UNKNOWN_OBJECT.why());
    }

    @Test
    void aDeletedGuidIsReusedAtAnyInstanceWithANewId() {
        stage.receive(thing(RAT).instance(5).delete(), thing(RAT).at(SQUARE).create());

        assertThat(stage.entity(RAT).id()).isNotEqualTo(rat);
        assertThat(stage.stamp(RAT, Authority.INSTANCE)).isZero();
    }

    @Test
    void thePlayerItselfIsNeverDeleted() {
        stage.receive(thing(PLAYER).delete());

        assertThat(stage.entities.remove(PLAYER)).isFalse();
        assertThat(stage.has(PLAYER)).isTrue();
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.PLAYER_DELETED.why());
    }

    @Test
    void aCallbackDeleteWhileEnteringTheWorldLeavesNothingBehind() {
        stage.ports.during("acquire COLLISION", () -> stage.intrude(thing(SWORD).delete()));
        int open = stage.ports.open.size();

        stage.receive(thing(SWORD).at(WELL).create());

        assertThat(stage.has(SWORD)).isFalse();
        assertThat(stage.ports.open).hasSize(open);
    }

    @Test
    void aDualFailureRunsEveryOtherStepAndIsGatheredInOneReport() {
        stage.ports.fail("release COLLISION");
        stage.ports.fail("release EFFECTS");

        stage.receive(thing(RAT).instance(5).delete());

        assertThat(stage.ports.rolesOf(rat)).containsExactlyInAnyOrder(COLLISION, EFFECTS);
        assertThat(stage.objects.names).doesNotContainKey(RAT);
        assertThat(stage.failures)
                .singleElement()
                .satisfies(failure -> {
                    assertThat(failure.getCause()).hasMessage("release COLLISION failed");
                    assertThat(failure.getSuppressed())
                            .extracting(Throwable::getMessage)
                            .containsExactly("release EFFECTS failed");
                });
    }

    @Test
    void aRetryReleasesOnlyWhatIsLeftEvenAfterTheGuidIsReused() {
        stage.ports.fail("release SCRIPTS");
        stage.with(thing(RAT).instance(5).delete(), thing(RAT).at(WELL).create());
        assertThat(stage.entities.counts().unfinishedTeardowns()).isOne();

        stage.pass(1);

        assertThat(stage.trace).containsExactly("release SCRIPTS");
        assertThat(stage.ports.leasesOf(rat)).isEmpty();
        assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
        assertThat(stage.entities.counts().unfinishedTeardowns()).isZero();
    }

    @Test
    void aNewerGenerationThatArrivesDuringTheOldOnesTeardownSurvivesIt() {
        stage.ports.during(
                "release LIGHTS",
                () -> stage.intrude(thing(RAT).instance(6).at(SQUARE).named("heir").create()));

        stage.receive(thing(RAT).instance(5).delete());

        assertThat(stage.objects.names.get(RAT)).isEqualTo("heir");
        assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
        assertThat(stage.ports.leasesOf(rat)).isEmpty();
    }

    @Test
    void aReplacementGoesAheadThoughTheOldIncarnationsCleanupFails() {
        stage.ports.fail("release RENDERER");

        stage.receive(thing(RAT).instance(6).at(WELL).create());

        assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
        assertThat(stage.ports.rolesOf(rat)).containsExactly(RENDERER);
    }

    @Test
    void aSessionResetLeavesZeroLiveOwnersAndAnotherCharacterMayEnter() {
        stage.with(thing(SWORD).heldBy(PLAYER).create(), thing(CHEST).moved(1, WELL));

        stage.entities.reset();

        assertThat(stage.ports.open).isEmpty();
        assertThat(stage.objects.names).isEmpty();
        assertThat(stage.entities.counts()).isEqualTo(new LiveEntities.Counts(0, 0, 0, 0));
        assertThat(stage.entities.nextDeadlineNanos()).isEqualTo(WorldTime.NEVER);
        assertThat(stage.view().origin().isKnown()).isFalse();
        assertThat(stage.enter(SQUARE).roles(PLAYER)).hasSize(4);
    }

    @Test
    void aResetConvergesThoughPortsFailAndCreateAsItGoes() {
        stage.ports.fail("release RENDERER");
        stage.ports.fail("release RENDERER");
        stage.ports.during(
                "release COLLISION", () -> stage.intrude(thing(SWORD).at(WELL).create()));

        stage.entities.reset();

        assertThat(stage.ports.open).isEmpty();
        assertThat(stage.entities.counts()).isEqualTo(new LiveEntities.Counts(0, 0, 0, 0));
    }

    @Test
    void unfinishedTeardownsAreBoundedAndTheOneGivenUpIsReported() {
        var teardowns = new Teardowns(stage.failures::add);
        Lease stuck =
                () -> {
                    throw new IllegalStateException("stuck");
                };

        for (int i = 0; i <= Teardowns.MAX_UNFINISHED; i++) {
            teardowns.release(rat, List.of(stuck), 0);
        }

        assertThat(teardowns.size()).isEqualTo(Teardowns.MAX_UNFINISHED);
        assertThat(stage.failures)
                .filteredOn(failure -> failure.getMessage().contains("ever release"))
                .hasSize(1);
    }
}
