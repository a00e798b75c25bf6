package org.ispar.window.panels.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.ispar.client.bot.LiveBot;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.Test;

class WarningPanelTest {
    @Test
    void silenceIsToldOnceTwoAcknowledgementsAreMissed() {
        assertThat(WarningPanel.ofSilence(Duration.ofMillis(4900))).isEmpty();
        assertThat(WarningPanel.ofSilence(Duration.ofMillis(7300)))
                .contains("No word from the server for 7 s");
    }

    @Test
    void onlyDatsOfAnotherWorldAreWarnedOf() {
        try (var world = PracticeWorld.start()) {
            var bot = (LiveBot) world.connect();
            var foreign = Dats.open(TestData.dat("client_portal.dat").getParent());

            assertThat(WarningPanel.ofDats(bot.files().orElseThrow().dats(), bot.world()))
                    .isEmpty();
            assertThat(WarningPanel.ofDats(foreign, bot.world())).isPresent();
        }
    }
}
