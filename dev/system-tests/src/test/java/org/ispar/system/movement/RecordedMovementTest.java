package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.ispar.client.session.Tap;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.Jump;
import org.ispar.protocol.message.movement.MoveToState;
import org.ispar.system.recorded.RecordedAce;
import org.junit.jupiter.api.Test;

/** The whole client, without DATs, against what the real server said in the town. */
class RecordedMovementTest {
    private static final String VENDOR = "use the vendor from afar and follow the server's move-to";

    private final RecordedAce ace = RecordedAce.playing("town");
    private final List<GameAction> sent = new ArrayList<>();

    RecordedMovementTest() {
        ace.bot()
                .session()
                .add(
                        (Tap)
                                (_, _, destination, datagram, length) -> {
                                    if (destination.getPort() == 9000) {
                                        sent.addAll(Outing.actionsIn(datagram, length));
                                    }
                                });
    }

    @Test
    void acesMoveToIsAnsweredWithPositionsThatCarryTheStampsThatItAccepted() {
        ace.skipTo(VENDOR);
        sent.clear();

        ace.bot().sleep(Duration.ofSeconds(4));

        var accepted = accepted(VENDOR, AutonomousPosition.class).getLast();
        var vendor = ace.bot().world().position(ace.thing(0x7A9B4002).guid()).orElseThrow();
        assertThat(sent).isNotEmpty().noneMatch(MoveToState.class::isInstance);
        assertThat(sent)
                .allSatisfy(action ->
                        assertThat(((AutonomousPosition) action).stamps())
                                .isEqualTo(accepted.stamps()));
        assertThat(((AutonomousPosition) sent.getLast()).position().distanceTo(vendor))
                .isLessThan(3.5f);
    }

    @Test
    void aJumpCarriesWhatAceAccepted() {
        ace.skipTo("jump");
        sent.clear();

        ace.bot().jump(0.5).await();

        var accepted = accepted("jump", Jump.class).getFirst();
        var ours = (Jump) sent.getFirst();
        assertThat(new Jump(ours.extent(), accepted.velocity(), accepted.position(), ours.stamps()))
                .isEqualTo(accepted);
    }

    private static <T> List<T> accepted(String step, Class<T> kind) {
        return new RecordedSession("town")
                .truth()
                .get("steps")
                .valueStream()
                .filter(each -> each.get("step").asString().equals(step))
                .flatMap(each -> each.get("sent").valueStream())
                .map(hex ->
                        (Decoded.Known<?>)
                                Messages.decodeFromClient(HexFormat.of().parseHex(hex.asString())))
                .map(known -> ((ActionMessage) known.message()).action())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
