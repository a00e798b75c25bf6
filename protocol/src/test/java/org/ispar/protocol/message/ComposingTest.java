package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chat.TalkInRoom;
import org.ispar.protocol.message.movement.PositionPack;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.protocol.message.patch.DatFileTag;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.message.player.FirstOptions;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.SecondOptions;
import org.ispar.protocol.message.player.SetOptions;
import org.junit.jupiter.api.Test;

/** The builders and factories, which work out flags, counts and sizes. */
class ComposingTest {
    private static final ObjectGuid PLAYER = new ObjectGuid(0x50000004);
    private static final String WORDS = "Anyone for a hunt? Привет";

    @Test
    void aFieldOfTheSecondHeaderAnnouncesThatHeader() {
        var weenie =
                new WeenieDescriptionBuilder()
                        .name("Gem")
                        .wcid(new WeenieClassId(7))
                        .iconUnderlay(new DataId(0x06000001))
                        .build();
        var create =
                new CreateObject(
                        PLAYER,
                        ModelData.PLAIN,
                        new PhysicsDescriptionBuilder().stamps(Stamps.ZERO).build(),
                        weenie);

        assertThat(weenie.objectFlags()).isEqualTo(ObjectFlags.INCLUDES_SECOND_HEADER);
        assertThat(Hex.decodeExactly(Sender.SERVER, Messages.encode(create))).isEqualTo(create);
    }

    @Test
    void theZeroPartsOfARotationAreLeftOffTheWire() {
        var position = new Position(new CellId(0xA9B40019), Vector3.ZERO, Quaternion.IDENTITY);

        assertThat(
                        Messages.encode(
                                new UpdatePosition(
                                        PLAYER,
                                        PositionPack.of(position, true, null, null, Stamps.ZERO))))
                .isEqualTo(
                        Hex.bytes(
                                "48f70000 04000050 74000000 1900b4a9 000000000000000000000000 0000803f 0000000000000000"));
    }

    @Test
    void aClaimOfIterationsIsCountedAsAceCountsIt() {
        var claim = DatInterrogationResponse.claiming(2072, 0, 1);

        assertThat(Hex.decodeExactly(Sender.CLIENT, Messages.encode(claim))).isEqualTo(claim);
        assertThat(claim.files().getFirst().runs()).containsExactly(-2072, 1);
        assertThat(List.of(DatFileTag.PORTAL, DatFileTag.CELL, DatFileTag.LANGUAGE))
                .map(claim::iterationsOf)
                .containsExactly(2072, 0, 1);
    }

    @Test
    void roomChatHasTheSizesThatWereRecorded() {
        assertThat(Hex.of(Messages.encode(TalkInRoom.of(1, 2, ChatRoom.GENERAL, PLAYER, WORDS))))
                .startsWith(
                        "def70000730000000300000002000000010000000000000000000000000000000000000053000000");
        assertThat(
                        Hex.of(
                                Messages.encode(
                                        HearRoom.ofSpeech(
                                                2, ChatRoom.GENERAL, PLAYER, "Aldric", WORDS))))
                .startsWith(
                        "def700007c000000010000000100000001000000b5000b0001000000b5000b00000000005c000000");
        assertThat(Messages.encode(HearRoom.ofReceipt(1)))
                .isEqualTo(
                        Hex.bytes(
                                "def70000 38000000 05000000 01000000 01000000 b5000b00 01000000 b5000b00 00000000 18000000 01000000 02000000 02000000 00000000"));
    }

    @Test
    void eightSpellBarsAnnounceThemselves() {
        var options =
                new PlayerOptionsBuilder().spellBars(Collections.nCopies(8, List.of())).build();
        var message = new ActionMessage(1, new SetOptions(options));

        assertThat(Hex.decodeExactly(Sender.CLIENT, Messages.encode(message))).isEqualTo(message);
    }

    @Test
    void eachOptionHasABitOfItsOwn() {
        var off = new OptionSwitches(FirstOptions.NONE, SecondOptions.NONE);
        var options = Named.all(CharacterOption.class);

        assertThat(options)
                .allSatisfy(option -> {
                    var switches = off.with(option, true);
                    assertThat(options.stream().filter(switches::isOn)).containsExactly(option);
                    assertThat(switches.with(option, false)).isEqualTo(off);
                });
        assertThat(off.with(CharacterOption.USE_CHARGE_ATTACK, true).first().value())
                .isEqualTo(0x10000000);
        assertThat(OptionSwitches.DEFAULT.isOn(CharacterOption.AUTO_REPEAT_ATTACKS)).isTrue();
    }
}
