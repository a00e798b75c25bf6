package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.ispar.client.Bot;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.terms.MotionCommand;
import org.ispar.world.motion.Gesture;
import org.ispar.world.motion.MotionState;
import org.junit.jupiter.api.Test;

class PosesTest extends Pair {
    @Test
    void aPoseThatIsPlayedOnceShowsHereAndToOthersEachTime() {
        ann.pose("wave").await();
        ann.pose("wave").await();
        world.advance(MOMENT);

        for (var viewer : List.of(ann, bob)) {
            assertThat(annAsSeenBy(viewer).gestures())
                    .extracting(Gesture::command)
                    .containsExactly(MotionCommand.WAVE, MotionCommand.WAVE);
        }
    }

    @Test
    void aPoseThatLastsEndsWithAStep() {
        ann.pose("sit").await();
        world.advance(MOMENT);
        assertThat(List.of(ann, bob))
                .allMatch(viewer -> annAsSeenBy(viewer).command().equals(MotionCommand.SIT_STATE));

        ann.steer(Set.of(MoveKey.BACKWARD)).await();
        world.advance(Duration.ofMillis(300));
        ann.steer(Set.of()).await();
        world.advance(MOMENT);

        assertThat(List.of(ann, bob))
                .allMatch(viewer -> annAsSeenBy(viewer).command().equals(MotionCommand.READY));
    }

    @Test
    void noPoseStopsAWalker() {
        var heard = heardBy(bob);
        ann.steer(Set.of(MoveKey.BACKWARD)).await();

        assertThat(failure(IMPOSSIBLE, ann.pose("sit"))).hasMessageContaining("standing still");
        ann.sayWithPoses("*sit* *wave* Bye").await();
        world.advance(Duration.ofMillis(200));

        assertThat(annAsSeenBy(bob).command()).isEqualTo(MotionCommand.WALK_FORWARD);
        assertThat(heard)
                .containsExactly("EMOTE Ann: sits.", "EMOTE Ann: waves.", "SPEECH Ann: Bye");
    }

    @Test
    void aPoseHidesNoCommandAndPlainSpeechHasNoPoses() {
        var heard = heardBy(bob);

        failure(IMPOSSIBLE, ann.sayWithPoses("*wave* @die"));
        failure(IMPOSSIBLE, ann.sayWithPoses("*nod*".repeat(7)));
        failure(IMPOSSIBLE, ann.pose("levitate"));
        ann.say("*wave*").await();
        world.advance(MOMENT);

        assertThat(heard).containsExactly("SPEECH Ann: *wave*");
    }

    private MotionState annAsSeenBy(Bot viewer) {
        return (MotionState)
                viewer.world().entities().entity(ann.self().guid()).orElseThrow().motion();
    }
}
