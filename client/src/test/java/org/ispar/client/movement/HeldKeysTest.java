package org.ispar.client.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.movement.MoveToState;
import org.junit.jupiter.api.Test;

class HeldKeysTest {
    @Test
    void runningAndStoppingAreTheBytesThatAceAccepted() {
        int compared = 0;
        for (var step : new RecordedSession("town").truth().get("steps")) {
            for (var hex : step.get("sent")) {
                var known =
                        (Decoded.Known<?>)
                                Messages.decodeFromClient(HexFormat.of().parseHex(hex.asString()));
                if (known.message() instanceof ActionMessage(int number, MoveToState accepted)) {
                    var keys =
                            HeldKeys.of(
                                    accepted.motion().forward() == null
                                            ? Set.of()
                                            : Set.of(MoveKey.FORWARD));
                    var ours =
                            new MoveToState(
                                    keys.onTheWire(MotionStance.NON_COMBAT).build(),
                                    accepted.position(),
                                    accepted.stamps(),
                                    MoveToState.GROUNDED);

                    assertThat(
                                    HexFormat.of()
                                            .formatHex(
                                                    Messages.encode(
                                                            new ActionMessage(number, ours))))
                            .isEqualTo(hex.asString());
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(10);
    }

    @Test
    void aFightersKeysNameItsStanceOrOnlookersWouldSeeItLowerItsGuard() {
        var motion =
                HeldKeys.of(Set.of(MoveKey.STEP_LEFT, MoveKey.WALK))
                        .onTheWire(MotionStance.SWORD_COMBAT)
                        .build();

        assertThat(motion.stance()).isEqualTo(MotionStance.SWORD_COMBAT);
        assertThat(motion.sidestep()).isEqualTo(MotionCommand.SIDESTEP_LEFT);
        assertThat(motion.holdKey()).isNull();
    }
}
