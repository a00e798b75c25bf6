package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.ispar.protocol.message.chat.RetailPopupString;
import org.ispar.protocol.message.chat.RetailTransientString;
import org.ispar.protocol.message.social.ContractUpdate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What GDLE and retail's servers send, and ACE doesn't. */
class OtherServersMessagesTest {
    @ParameterizedTest
    @CsvSource({
        "TransientString, eb0200000d00436c6f73696e6720736f6f6e2e00",
        "ChatRooms, 950200000100000002000000030000000400000005000000060000000700000008000000090000000a000000",
        "HearChannel, 47010000000800000400496c73650000100070756c6c2061742074686520676174650000",
    })
    void anEventWithNoEnvelopeIsGivenOne(String name, String hex) {
        var known = read(hex);

        assertThat(known.message()).isEqualTo(read("b0f70000 00000000 00000000" + hex).message());
        assertThat(known.type()).hasToString(name).returns(false, MessageType::hasInnerType);
    }

    @ParameterizedTest
    @CsvSource({
        "InventoryRemoveObject, 24000000 11000080",
        "SystemChat, e0f70000 02006869 00000000"
    })
    void aMessageThatNeedsNoEnvelopeComesOutOfIt(String name, String hex) {
        var known = read("b0f70000 01000050 1b000000" + hex);

        assertThat(known.message()).isEqualTo(read(hex).message());
        assertThat(known.type()).hasToString(name).returns(true, MessageType::hasInnerType);
    }

    @Test
    void retailsContractUpdateHasTwelveMoreBytes() {
        var update =
                (ContractUpdate)
                        event(
                                "15030000 00000000 15000000 02000000 0000000000004e40 0000000000000000 00000000 01000000 341200000000000077000000");

        assertThat(update.contract().id()).isEqualTo(21);
        assertThat(update.shown()).isTrue();
    }

    @Test
    void retailsTwoUnnamedEventsHoldAText() {
        assertThat(event("17030000 02006869")).isEqualTo(new RetailTransientString("hi"));
        assertThat(event("18030000 02006869")).isEqualTo(new RetailPopupString("hi"));
    }

    private static GameEvent event(String hex) {
        return ((EventMessage) read("b0f70000 01000050 1d000000" + hex).message()).event();
    }

    private static Decoded.Known<ServerMessage> read(String hex) {
        var known =
                (Decoded.Known<ServerMessage>)
                        Messages.decodeFromServer(HexFormat.of().parseHex(hex.replace(" ", "")));
        assertThat(known.unreadBytes()).isZero();
        return known;
    }
}
