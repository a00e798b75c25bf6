package org.ispar.world.player.barber;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.identity.DataId;
import org.ispar.protocol.message.player.BarberStyle;
import org.ispar.protocol.message.player.FinishBarber;
import org.ispar.protocol.message.player.StartBarber;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.testing.Item;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

class BarberSubjectTest {
    private static final BarberStyle STYLE =
            new BarberStyle(
                    id(1), id(2), id(3), id(4), id(5), id(6), id(7), id(8), id(9), id(10), id(11),
                    id(12), id(13), id(14), 1, 0);

    private final TestWorld world = TestWorld.worldWith(new StartBarber(STYLE));

    @Test
    void aRetellingGivesTheSameOffer() {
        var copy = TestWorld.worldWith();

        new BarberSubject().retell(world.now(), new RetoldMessages(Item.PLAYER, 0, copy::hear));

        assertThat(copy.now().player().barber()).contains(new ReceivedBarberOffer(STYLE));
    }

    @Test
    void takingTheOfferEndsItWithNoWordFromTheServer() {
        assertThat(world.send(new FinishBarber(STYLE)).now().player().barber()).isEmpty();
    }

    private static DataId id(int value) {
        return new DataId(value);
    }
}
