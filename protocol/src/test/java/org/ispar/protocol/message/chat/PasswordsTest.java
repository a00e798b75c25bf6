package org.ispar.protocol.message.chat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.TextCoding;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordsTest {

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
                "say @passwd",
                "tell me /passwd",
                "tell me passwd"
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@passwd old hunter2",
                "hi, @passwd öld hünter2",
                "/passwd a hunter2",
                "passwd ☕ hunter2"
            })
    void aClientsSpeechKeepsItsLayoutAndLosesThePassword(String text) {
        for (var coding : TextCoding.values()) {
            var message = Messages.encode(new ActionMessage(1, new Tell(text, "Ilse")), coding);

            var hidden = Passwords.hiddenIn(message);

            assertThat(new String(hidden, ISO_8859_1))
                    .contains("passwd ", "Ilse")
                    .doesNotContain("nter", "r2");
            assertThat(hidden).hasSameSizeAs(message);
            assertThat(Messages.decodeFromClient(hidden, 0, hidden.length, coding))
                    .isInstanceOfSatisfying(
                            Decoded.Known.class, known -> assertThat(known.unreadBytes()).isZero());
        }
    }

    @Test
    void theServersEchoLosesItToo() {
        assertThat(Passwords.hiddenIn(chat("You tell Ilse, \"@passwd a b\"")))
                .isEqualTo(chat("You tell Ilse, \"@passwd ****"));
    }

    @Test
    void soDoesAMessageOfNoKnownLayout() {
        assertThat(Passwords.hiddenIn("????@passwd a b".getBytes(ISO_8859_1)))
                .asString(ISO_8859_1)
                .isEqualTo("????@passwd ***");
    }

    @Test
    void otherSpeechStays() {
        var message = chat("Password please? Say the password and/or pass by.");

        assertThat(Passwords.hiddenIn(message)).isSameAs(message);
    }

    private static byte[] chat(String text) {
        return Messages.encode(new SystemChat(text, ChatType.BROADCAST));
    }
}
