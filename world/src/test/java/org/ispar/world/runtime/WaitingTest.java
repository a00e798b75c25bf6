package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.effect.PlayScriptById;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.Test;

class WaitingTest {
    private final TestEntities stage = TestEntities.village();

    @Test
    void messagesForAnUnknownGuidAreReplayedInOrderAfterItsCreate() {
        stage.receive(
                thing(RAT).restated(1, PhysicsState.ETHEREAL),
                new PlayScriptById(RAT, TestEntities.HIDING),
                thing(RAT).moved(1, SQUARE),
                thing(RAT).told(1, TestMoves.RUN));
        assertThat(stage.trace).isEmpty();

        stage.receive(thing(RAT).at(WELL).create());

        assertThat(stage.calls())
                .endsWith(
                        "accept STATE",
                        "play " + TestEntities.HIDING,
                        "accept POSITION",
                        "accept MOTION");
    }

    @Test
    void aMessageWaitsForItsOwnGenerationAndAnOlderOneIsDroppedOnTheWay() {
        stage.receive(
                thing(RAT).instance(1).moved(1, Spots.NEXT_DOOR),
                thing(RAT).instance(3).moved(1, SQUARE));

        stage.receive(thing(RAT).instance(2).at(WELL).create());
        assertThat(stage.entity(RAT).lastPosition()).contains(WELL);
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.OLDER_INSTANCE.why());

        stage.receive(thing(RAT).instance(3).at(WELL).create());
        assertThat(stage.entity(RAT).lastPosition()).contains(SQUARE);
    }

    @Test
    void whatWaitsExpiresAfterTwentyFiveSecondsEvenIfItWasTriedMeanwhile() {
        stage.receive(thing(RAT).instance(3).moved(1, SQUARE));
        stage.pass(24.9);
        stage.receive(thing(RAT).at(WELL).create());
        assertThat(stage.entities.counts().waiting()).isOne();

        stage.pass(0.1);

        assertThat(stage.entities.counts().waiting()).isZero();
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.NEVER_CREATED.why());
    }

    @Test
    void oneGuidCannotCrowdOutAnotherAndKeepsItsLatest() {
        stage.receive(thing(SWORD).moved(1, SQUARE));
        for (int stamp = 1; stamp <= EarlyMessages.MAX_IN_ALL; stamp++) {
            stage.receive(thing(RAT).moved(stamp, WELL));
        }
        assertThat(stage.entities.counts().waiting()).isEqualTo(EarlyMessages.MAX_FOR_ONE + 1);

        stage.receive(thing(SWORD).create(), thing(RAT).create());

        assertThat(stage.entity(SWORD).lastPosition()).contains(SQUARE);
        assertThat(stage.stamp(RAT, Authority.POSITION)).isEqualTo(EarlyMessages.MAX_IN_ALL);
    }

    @Test
    void whatWaitsIsBoundedInAllAndTheOldestGoesOnRecord() {
        for (int guid = 1; guid <= EarlyMessages.MAX_IN_ALL + 1; guid++) {
            stage.receive(thing(new ObjectGuid(guid)).moved(1, WELL));
        }

        assertThat(stage.entities.counts().waiting()).isEqualTo(EarlyMessages.MAX_IN_ALL);
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.CROWDED_OUT.why());
        assertThat(
                        stage.with(thing(new ObjectGuid(1)).create())
                                .entity(new ObjectGuid(1))
                                .lastPosition())
                .isEmpty();
    }
}
