package org.ispar.practice.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.ispar.core.value.Bytes;
import org.ispar.practice.testing.Playground;
import org.ispar.practice.truth.SavedOptions;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.SetOptions;
import org.ispar.protocol.message.player.WindowSettings;
import org.junit.jupiter.api.Test;

class SettingsTest {
    @Test
    void windowSettingsPastTheLimitLeaveTheEarlierOnes() {
        var playground = Playground.withoutStrollers();
        var alice = playground.enter("alice");

        alice.act(storing(windows(16 << 10))).act(storing(windows((16 << 10) + 4)));
        alice.send(new LogOff(alice.guid()));
        playground.pass(1);

        var kept = alice.enter().take().only(PlayerDescription.class).options().windows();
        assertThat(windows(16 << 10).equals(kept)).as("the earlier settings").isTrue();
    }

    private static SetOptions storing(WindowSettings windows) {
        return new SetOptions(
                new PlayerOptionsBuilder(new SavedOptions().toOptions()).windows(windows).build());
    }

    private static WindowSettings windows(int length) {
        var bytes = new byte[length];
        Arrays.fill(bytes, (byte) 0x7F);
        return new WindowSettings.Opaque(Bytes.copyOf(bytes));
    }
}
