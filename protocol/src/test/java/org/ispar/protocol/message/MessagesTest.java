package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.TextCoding;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.Tell;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.player.RaiseAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final Pickup PICKUP =
            new Pickup(new ObjectGuid(0x80000001), Stamp.ZERO, new Stamp(1));

    @Test
    void aMessageIsFoundInPartOfAnArrayAndItsSpareBytesAreCounted() {
        var bytes = Hex.bytes("ff 4af70000 01000080 0000 0100 aabb ff");

        assertThat(Messages.decodeFromServer(bytes, 1, bytes.length - 2))
                .isEqualTo(
                        new Decoded.Known<>(
                                PICKUP, 2, TextCoding.WINDOWS_1252, MessageType.of(PICKUP)));
    }

    @ParameterizedTest
    @CsvSource({
        "SERVER, 34120000 01, 0x1234, unknown opcode from the server",
        "CLIENT, 4af70000, 0xF74A, unknown opcode from the client",
        "SERVER, b0f70000 01000050 01000000 99990000, 0xF7B0/0x9999, unknown game event 0x9999",
        "CLIENT, b1f70000 01000000 99990000 00, 0xF7B1/0x9999, unknown game action 0x9999"
    })
    void anUnknownMessageKeepsItsBytes(Sender sender, String hex, String type, String problem) {
        var unknown = (Decoded.Unknown<?>) Hex.decode(sender, Hex.bytes(hex));

        assertThat(unknown.bytes()).isEqualTo(Bytes.copyOf(Hex.bytes(hex)));
        assertThat(unknown.type()).hasToString(type);
        assertThat(unknown.problem()).isEqualTo(problem);
    }

    @ParameterizedTest
    @CsvSource({
        "'', field opcode at offset 0: needs 4 bytes",
        "b0f70000 01000050 0100, field envelope at offset 8: needs 4 bytes",
        "4af70000 01000080 0000 01, field positionStamp at offset 10: needs 2 bytes",
        "45f70000 01000080 11000000 00800000 00000000 0100, field physics.position at offset 20",
        "b0f70000 01000050 01000000 96010000 01000080 ffffffff, field contents at offset 24: a count of 4294967295 can't fit"
    })
    void aMalformedMessageKeepsItsBytesAndNamesTheFieldAndOffset(String hex, String problem) {
        var malformed = (Decoded.Malformed<?>) Messages.decodeFromServer(Hex.bytes(hex));

        assertThat(malformed.bytes().toArray()).isEqualTo(Hex.bytes(hex));
        assertThat(malformed.problem()).startsWith(problem);
    }

    @ParameterizedTest
    @EnumSource(TextCoding.class)
    void aClientsTextIsFoundInEitherCoding(TextCoding coding) {
        var message = new ActionMessage(1, new Tell("café", "Élan"));

        assertThat(Messages.decodeFromClient(Messages.encode(message, coding)))
                .isEqualTo(new Decoded.Known<>(message, 0, coding, MessageType.of(message)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"é", "éé", "éééé", "naïve €", "Привет", "😀", "Ã©"})
    void whateverIsSaidInAcesCodingIsReadBack(String text) {
        var message = new ActionMessage(1, new Talk(text));

        assertThat(Hex.decodeExactly(Sender.CLIENT, Messages.encode(message, TextCoding.ACE_UTF8)))
                .isEqualTo(message);
    }

    @Test
    void retailTextWithSpareBytesIsNotMistakenForUtf8() {
        var message = new ActionMessage(1, new Talk("café"));
        var bytes = Messages.encode(message);

        assertThat(Messages.decodeFromClient(Arrays.copyOf(bytes, bytes.length + 1)))
                .isEqualTo(
                        new Decoded.Known<>(
                                message, 1, TextCoding.WINDOWS_1252, MessageType.of(message)));
    }

    @Test
    void aValueTooLargeForItsFieldIsRefusedAndNotCutShort() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Messages.encode(
                                new ActionMessage(
                                        1, new RaiseAttribute(Attribute.FOCUS, 1L << 32))));
    }
}
