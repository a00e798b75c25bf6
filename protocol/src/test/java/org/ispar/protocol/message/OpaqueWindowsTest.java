package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.TextCoding;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptions;
import org.ispar.protocol.message.player.SetOptions;
import org.ispar.protocol.message.player.WindowSettings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class OpaqueWindowsTest {
    /** An unknown id, and a count that is too large. */
    static final List<String> BLOBS =
            List.of(
                    "02000000 0001 82000010 82000010 0700 0900 0a00",
                    "02000000 00ff ffff ffffffff");

    @ParameterizedTest
    @FieldSource("BLOBS")
    void settingsThatCannotBeReadCostNothingElseOfTheDescription(String blob) {
        var ace = acesDescription();
        var message =
                new EventMessage(
                        new ObjectGuid(0x50000001),
                        1,
                        new PlayerDescription(
                                ace.properties(),
                                ace.qualities(),
                                options(blob),
                                List.of(),
                                List.of(
                                        new PlayerDescription.Equipped(
                                                new ObjectGuid(0x80000001),
                                                EquipMask.of(1),
                                                Coverage.of(0)))));

        assertThat(Messages.decodeFromServer(Messages.encode(message)))
                .isEqualTo(
                        new Decoded.Known<>(
                                message, 0, TextCoding.WINDOWS_1252, MessageType.of(message)));
    }

    @ParameterizedTest
    @FieldSource("BLOBS")
    void aClientsSettingsRunToTheEndEvenIfThatLooksLikeTwoEmptyLists(String blob) {
        var message = new ActionMessage(1, new SetOptions(options(blob + "00000000 00000000")));

        assertThat(Messages.decodeFromClient(Messages.encode(message)))
                .isEqualTo(
                        new Decoded.Known<>(
                                message, 0, TextCoding.WINDOWS_1252, MessageType.of(message)));
    }

    private static PlayerOptions options(String blob) {
        return acesDescription()
                .options()
                .withWindows(new WindowSettings.Opaque(Bytes.copyOf(Hex.bytes(blob))));
    }

    private static PlayerDescription acesDescription() {
        return TestData.jsonLines(TestData.ace("messages.jsonl")).stream()
                .filter(line -> line.get("writer").asString().equals("GameEventPlayerDescription"))
                .map(line ->
                        (Decoded.Known<ServerMessage>)
                                Messages.decodeFromServer(Hex.bytes(line.get("hex").asString())))
                .map(known -> (PlayerDescription) ((EventMessage) known.message()).event())
                .findFirst()
                .orElseThrow();
    }
}
