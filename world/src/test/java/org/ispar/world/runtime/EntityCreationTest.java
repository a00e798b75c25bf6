package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.PortKind.COLLISION;
import static org.ispar.world.runtime.PortKind.EFFECTS;
import static org.ispar.world.runtime.PortKind.RENDERER;
import static org.ispar.world.runtime.PortKind.SCRIPTS;
import static org.ispar.world.runtime.Spots.NEXT_DOOR;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.clothes;
import static org.ispar.world.runtime.TestThing.thing;
import static org.ispar.world.runtime.view.Authority.APPEARANCE;
import static org.ispar.world.runtime.view.Authority.MOVEMENT;
import static org.ispar.world.runtime.view.Authority.POSITION;
import static org.ispar.world.runtime.view.Authority.STATE;
import static org.ispar.world.runtime.view.Authority.VECTOR;

import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.ContentMap;
import org.ispar.core.mapping.ServerEntryId;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntityCreationTest {
    private final TestEntities stage = TestEntities.village();

    @ParameterizedTest(name = "instance {0}, then {1}: {2}")
    @CsvSource({
        "5, 5, MUTATES",
        "5, 4, IGNORED",
        "5, 6, REPLACES",
        "0xFFFF, 0, REPLACES",
        "0, 0xFFFF, IGNORED",
        "0, 0x7FFF, REPLACES",
        "0, 0x8001, IGNORED",
        "0, 0x8000, IGNORED",
        "0x8000, 0, REPLACES",
        "0xFFFF, 0x7FFF, REPLACES"
    })
    void equalMutatesNewerReplacesOlderIsIgnoredAndAtHalfATurnTheSmallerWins(
            int first, int second, String outcome) {
        stage.with(thing(RAT).instance(first).at(WELL).named("first").create());
        var id = stage.entity(RAT).id();

        stage.receive(thing(RAT).instance(second).at(WELL).named("second").create());

        assertThat(stage.entity(RAT).id().equals(id)).isEqualTo(!outcome.equals("REPLACES"));
        assertThat(stage.objects.names.get(RAT))
                .isEqualTo(outcome.equals("IGNORED") ? "first" : "second");
        assertThat(stage.objects.ignored.contains(IgnoreReason.OLDER_INSTANCE.why()))
                .isEqualTo(outcome.equals("IGNORED"));
        assertThat(stage.ports.leasesOf(id).isEmpty()).isEqualTo(outcome.equals("REPLACES"));
    }

    @Test
    void aFreshCreateTakesAllNineStamps() {
        var rat = thing(RAT);
        int value = 0xFFF0;
        for (var authority : Authority.values()) {
            rat.stamp(authority, value++);
        }

        stage.receive(rat.create());

        assertThat(Authority.values())
                .extracting(authority -> stage.stamp(RAT, authority) - 0xFFF0)
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void aFreshLoadedCreateDescribesBuildsEntersTheWorldAndThenReplaysWhatWaited() {
        stage.with(thing(RAT).told(1, TestMoves.RUN));

        stage.receive(thing(RAT).at(WELL).state(PhysicsState.LIGHTING_ON).create());

        assertThat(stage.calls())
                .containsExactly(
                        "describe",
                        "acquire RENDERER",
                        "acquire EFFECTS",
                        "acquire SCRIPTS",
                        "acquire LIGHTS",
                        "acquire COLLISION",
                        "accept MOTION");
    }

    @Test
    void aNewerGenerationReleasesTheOldBeforeItAcquires() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(thing(RAT).instance(1).at(WELL).create());

        assertThat(stage.calls())
                .containsExactly(
                        "replace",
                        "release COLLISION",
                        "release SCRIPTS",
                        "release EFFECTS",
                        "release RENDERER",
                        "acquire RENDERER",
                        "acquire EFFECTS",
                        "acquire SCRIPTS",
                        "acquire COLLISION");
    }

    @Test
    void aSameGenerationCreateAppliesAppearancePositionMovementStateVectorAndThenTheWeenie() {
        stage.with(thing(RAT).at(WELL).create());
        var id = stage.entity(RAT).id();

        stage.receive(allNew(thing(RAT)).at(SQUARE).doing(TestMoves.RUN).create());

        assertThat(stage.calls())
                .containsExactly(
                        "accept APPEARANCE",
                        "accept POSITION",
                        "accept MOTION",
                        "accept STATE",
                        "accept VELOCITY",
                        "describe");
        assertThat(stage.entity(RAT).id()).isEqualTo(id);
        assertThat(stage.entity(RAT).lastPosition()).contains(SQUARE);
    }

    @Test
    void aSameGenerationCreateWithNoNewStampAppliesOnlyTheWeenie() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(thing(RAT).at(SQUARE).doing(TestMoves.RUN).wearing(clothes(1)).create());

        assertThat(stage.trace).containsExactly("describe");
        assertThat(stage.objects.ignored).isEmpty();
    }

    @Test
    void aSameGenerationCreateTakesItsParentBeforeItsPositionAndIsAPickupWithNeither() {
        stage.with(thing(SWORD).at(WELL).create());

        stage.receive(thing(SWORD).stamp(POSITION, 1).heldBy(PLAYER).at(WELL).create());
        assertThat(stage.entity(SWORD).parent()).contains(PLAYER);
        assertThat(stage.entity(SWORD).lastPosition()).isEmpty();

        stage.receive(thing(SWORD).stamp(POSITION, 2).create());
        assertThat(stage.entity(SWORD).parent()).isEmpty();
        assertThat(stage.entity(SWORD).lastPosition()).isEmpty();
    }

    @Test
    void aSameGenerationCreateKeepsTheScriptTableAsRetailDoes() {
        stage.with(thing(RAT).scriptTable(0x3400_0001).at(WELL).create());

        stage.receive(
                allNew(thing(RAT)).scriptTable(0x3400_0002).wearing(clothes(1)).at(WELL).create());

        assertThat(stage.entity(RAT).model().look().scriptTable())
                .isEqualTo(new DataId(0x3400_0001));
    }

    @Test
    void aSameGenerationCreateStopsWhenACallbackReplacesItsEntity() {
        stage.with(thing(RAT).at(WELL).create());
        stage.ports.during(
                "acquire RENDERER",
                () -> stage.intrude(thing(RAT).instance(1).at(WELL).named("heir").create()));

        stage.receive(
                allNew(thing(RAT)).wearing(clothes(1)).at(SQUARE).doing(TestMoves.RUN).create());

        assertThat(stage.objects.names.get(RAT)).isEqualTo("heir");
        assertThat(stage.entity(RAT).lastPosition()).contains(WELL);
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.NONE);
        assertThat(stage.ports.open).hasSize(8);
    }

    @Test
    void updateObjectRecreatesWhateverItsStampsAndKeepsWhatItHolds() {
        stage.with(
                thing(RAT).stamp(POSITION, 9).at(WELL).create(), thing(SWORD).heldBy(RAT).create());
        var id = stage.entity(RAT).id();

        stage.receive(thing(RAT).at(SQUARE).recreate());

        assertThat(stage.entity(RAT).id()).isNotEqualTo(id);
        assertThat(stage.entity(RAT).lastPosition()).contains(SQUARE);
        assertThat(stage.entity(SWORD).parent()).contains(RAT);

        stage.receive(thing(RAT).instance(0xFFFF).at(WELL).recreate());
        assertThat(stage.stamp(RAT, Authority.INSTANCE)).isEqualTo(0xFFFF);
    }

    @Test
    void aNestedCallbackReplacementLeavesOnlyTheNewerIncarnation() {
        stage.ports.during(
                "acquire EFFECTS", () -> stage.intrude(thing(RAT).instance(1).at(SQUARE).create()));

        stage.receive(thing(RAT).at(WELL).create());

        assertThat(stage.entity(RAT).lastPosition()).contains(SQUARE);
        assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
        assertThat(stage.ports.open).hasSize(8);
    }

    @Test
    void aRegistrationFailureRollsBackAndIsRetried() {
        stage.ports.fail("acquire SCRIPTS");

        stage.receive(thing(RAT).at(WELL).create());
        assertThat(stage.roles(RAT)).isEmpty();
        assertThat(stage.entity(RAT).model()).isNull();
        assertThat(stage.failures)
                .singleElement()
                .satisfies(failure ->
                        assertThat(failure).hasMessageContaining("acquire SCRIPTS failed"));

        stage.pass(1);
        assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
    }

    @Test
    void aPortThatKeepsFailingIsAskedEverLessOftenAndNotForEachMessage() {
        stage.ports.onEachCall =
                (call, id) -> {
                    throw new IllegalStateException("no GPU");
                };
        stage.receive(thing(RAT).at(WELL).create());

        for (int step = 1; step <= 100; step++) {
            stage.receive(thing(RAT).moved(step, SQUARE));
            stage.pass(0.5);
        }

        assertThat(stage.failures).as("at 0, 1, 3, 7, 15 and 31 s").hasSize(6);
    }

    @Test
    void aPendingEntityIsBuiltOnceWhenItsLandblockLoadsWithoutReplayingItsCreate() {
        stage.loadsAtOnce = false;
        stage.recall(OUTPOST);
        stage.with(thing(RAT).at(OUTPOST).create());
        assertThat(stage.roles(RAT)).isEmpty();

        stage.finishLoading();

        assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
        assertThat(stage.trace).containsOnlyOnce("acquire RENDERER").doesNotContain("describe");
        assertThat(stage.view().isVisible(stage.entity(RAT))).isTrue();
    }

    @Test
    void aMaterializedEntityIsOnlyRebucketedFromLoadedToLoaded() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(thing(RAT).moved(1, NEXT_DOOR));

        assertThat(stage.calls()).containsExactly("accept POSITION");
        assertThat(stage.view().within(NEXT_DOOR, 1)).containsExactly(stage.entity(RAT));
        assertThat(stage.view().within(WELL, 1)).isEmpty();
    }

    @Test
    void oscillatingBetweenLoadedAndPendingActivatesNoMeshScriptOrEffectTwice() {
        stage.with(thing(RAT).at(WELL).create());
        int modelsRead = stage.modelsRead;

        for (int trip = 0; trip < 10; trip++) {
            stage.receive(thing(RAT).moved(2 * trip + 1, OUTPOST));
            assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS);
            assertThat(stage.view().isVisible(stage.entity(RAT))).isFalse();
            stage.receive(thing(RAT).moved(2 * trip + 2, WELL));
            assertThat(stage.roles(RAT)).containsExactly(RENDERER, EFFECTS, SCRIPTS, COLLISION);
        }

        assertThat(stage.calls())
                .containsOnly("accept POSITION", "release COLLISION", "acquire COLLISION");
        assertThat(stage.modelsRead).isEqualTo(modelsRead);
    }

    @Test
    void whatIsInAPackIsNeverBuilt() {
        stage.receive(thing(SWORD).create());

        assertThat(stage.trace).containsExactly("describe");
    }

    @Test
    void anEntityMapsToTheContentThatTheSetupNamesForItsTemplate() {
        var content = new ContentId("00000000-0000-0000-0000-000000000007");
        var known =
                new TestEntities(
                                EntitySetup.forReplay(),
                                setup ->
                                        setup.with(() ->
                                                new ContentMap(
                                                        Map.of(
                                                                new ServerEntryId("weenie", 7),
                                                                content))))
                        .enter(SQUARE);

        assertThat(known.entities.contentOf(known.entity(PLAYER).id())).contains(content);
        assertThat(stage.entities.contentOf(stage.entity(PLAYER).id())).isEmpty();
    }

    private static TestThing allNew(TestThing thing) {
        return thing.stamp(APPEARANCE, 1)
                .stamp(POSITION, 1)
                .stamp(MOVEMENT, 1)
                .stamp(STATE, 1)
                .stamp(VECTOR, 1);
    }
}
