package org.ispar.protocol.packet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.ispar.fixtures.RecordedSession;
import org.junit.jupiter.api.Test;

class LoginRequestTest {
    private final byte[] recorded = new RecordedSession("login").datagrams().getFirst().bytes();

    @Test
    void aLoginIsWrittenAsTheOneThatAceAccepted() {
        var login = LoginRequest.of("aldric", "practice", 1_700_000_000);

        assertThat(login.toDatagram()).isEqualTo(recorded);
        assertThat(LoginRequest.in(Packet.parse(recorded))).isEqualTo(login);
    }

    @Test
    void theLongestAndOddestTextComesBack() {
        var login = LoginRequest.of("é".repeat(50), "€".repeat(255), 0);

        assertThat(login.toDatagram().length).isLessThanOrEqualTo(Packet.MAX_BYTES);
        assertThat(LoginRequest.in(Packet.parse(login.toDatagram()))).isEqualTo(login);
    }

    @Test
    void anAccountThatTheServerCouldNotRepeatIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LoginRequest.of("é名", "secret", 0))
                .withMessageContaining("Windows-1252");
    }

    @Test
    void thePasswordIsNeverPrinted() {
        var packet = Packet.parse(recorded);

        assertThat(LoginRequest.in(packet) + " " + packet + packet.headers())
                .doesNotContain("practice", "7072616374696365");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LoginRequest.of("a", "x".repeat(256), 0))
                .withMessage("a password has at most 255 characters");
    }

    @Test
    void aBlankedLoginHasNoPasswordAndARightChecksum() {
        var blanked = Packet.parse(LoginRequest.withoutPassword(recorded));

        assertThat(blanked.isValidPlain()).isTrue();
        assertThat(LoginRequest.in(blanked))
                .isEqualTo(LoginRequest.of("aldric", "", 1_700_000_000));
    }

    @Test
    void aLoginThatCannotBeReadLosesItsWholeBody() {
        recorded[Packet.HEADER_BYTES] = 100;

        assertThat(new String(LoginRequest.withoutPassword(recorded), ISO_8859_1))
                .doesNotContain("practice");
    }

    @Test
    void otherDatagramsAreNotTouched() {
        var ack = new PacketBuilder().add(new OptionalHeader.Ack(1)).plain();

        assertThat(LoginRequest.withoutPassword(ack)).isSameAs(ack);
    }
}
