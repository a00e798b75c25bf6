package org.ispar.window.entities;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.dat.pose.Animator;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.window.SharedOddDats;
import org.ispar.world.motion.MovingBody;
import org.ispar.world.motion.Trajectory;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.view.EntityState;
import org.junit.jupiter.api.Test;

class MotionFeedTest {
    private static final DataId HUMAN = PracticeModel.HUMAN.setup();

    private record Standing(boolean isAirborne) implements Trajectory {
        @Override
        public Position at(long nanos) {
            return Village.START;
        }

        @Override
        public long endNanos() {
            return Long.MAX_VALUE;
        }

        @Override
        public float mapSpeed() {
            return 0;
        }
    }

    private final Animator animator =
            new Animator(
                    SharedOddDats.DATS, SharedOddDats.DATS.get(Setup.class, HUMAN), DataId.NONE);
    private final MotionFeed feed = new MotionFeed(animator);

    @Test
    void whatIsInTheAirPlaysFallingUntilItLandsThoughNoMessageSaysSo() {
        assertThat(Stream.of(false, true, false).map(this::motionWhen))
                .containsExactly(MotionCommand.READY, MotionCommand.FALLING, MotionCommand.READY);
    }

    private MotionCommand motionWhen(boolean isAirborne) {
        var look =
                new Look(
                        HUMAN,
                        ModelData.PLAIN,
                        1,
                        0,
                        DataId.NONE,
                        DataId.NONE,
                        DataId.NONE,
                        null,
                        0);
        feed.follow(
                EntityState.fresh(null, ObjectGuid.NONE, null, PhysicsState.of(0), look)
                        .with(MovingBody.INERT.on(new Standing(isAirborne))),
                0);
        return animator.activity().motion();
    }
}
