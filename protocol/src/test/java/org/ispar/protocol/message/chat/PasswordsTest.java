package org.ispar.protocol.message.chat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.wire.TextCoding;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordsTest {
    private static final int KEY = 0x12345678;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@passwd",
                "/passwd",
                "passwd",
                "/@PASSWD",
                "@ passwd",
                "@paswd",
                "@sudo passwd",
                "@set-accountpassword",
                "@accountcreate",
                "say @passwd"
            })
    void whatFollowsSuchACommandIsHidden(String command) {
        assertThat(Passwords.hiddenIn(command + " old hunter2")).isEqualTo(command + " ***");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"@passwd", "@ci Apple", "say what is the password here", "compass north"})
    void otherLinesStay(String line) {
        assertThat(Passwords.hiddenIn(line)).isEqualTo(line);
    }

    @Test
    void aDatagramKeepsItsKeyAndItsOtherMessages() {
        var hidden =
                Passwords.hiddenIn(datagram("@passwd old hünter2", "@pop", "@passwd a hunter2"));

        assertThat(new String(hidden, ISO_8859_1))
                .contains("@passwd *********", "@pop")
                .doesNotContain("old", "nter", "r2");
        assertThat(Packet.parse(hidden).key()).isEqualTo(KEY);
    }

    @Test
    void nothingButItsLengthIsLeftOfAPassword() {
        assertThat(Passwords.hiddenIn(datagram("@passwd a one")))
                .isEqualTo(Passwords.hiddenIn(datagram("@passwd b two")));
    }

    @Test
    void aCommandThatSpansFragmentsCannotBeHidden() {
        assertThat(Passwords.canBeHidden("@passwd " + "x".repeat(400))).isTrue();
        assertThat(Passwords.canBeHidden("@passwd " + "é".repeat(220))).isFalse();
        assertThat(Passwords.canBeHidden("@gamecast " + "x".repeat(1000))).isTrue();
    }

    private static byte[] datagram(String... lines) {
        var packet = new PacketBuilder().sequence(2);
        for (var line : lines) {
            Fragment.split(
                            1,
                            3,
                            Messages.encode(
                                    new ActionMessage(1, new Talk(line)), TextCoding.ACE_UTF8))
                    .forEach(packet::add);
        }
        return packet.keyed(KEY);
    }
}
