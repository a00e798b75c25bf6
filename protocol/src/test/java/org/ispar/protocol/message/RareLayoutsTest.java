package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.chat.ChannelNames;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chess.ChessMoveType;
import org.ispar.protocol.message.chess.OpponentTurn;
import org.ispar.protocol.message.chess.Square;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.movement.MotionAction;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.patch.BeginPatch;
import org.ispar.protocol.message.patch.DatFileTag;
import org.ispar.protocol.message.patch.PatchData;
import org.ispar.protocol.message.social.ContractStage;
import org.ispar.protocol.message.social.ContractTracker;
import org.ispar.protocol.message.social.ContractUpdate;
import org.ispar.protocol.message.trade.AcceptTrade;
import org.junit.jupiter.api.Test;

/**
 * Branches that no recording reaches. The bytes are spelt out from ACE's writers and from what
 * retail sent.
 */
class RareLayoutsTest {
    private static final ObjectGuid PLAYER = new ObjectGuid(0x50000001);
    private static final ObjectGuid THING = new ObjectGuid(0x80000002);

    @Test
    void aHousesRestrictionsComeBetweenItsOwnerAndItsMonarch() {
        var create =
                (CreateObject)
                        fromServer(
                                """
                                45f70000 02000080 11000000 00000000 00000000 0000000000000000 0000000000000000 00000000
                                40000006 02004869 0100 0200 00000000 00000000 01000050
                                02000010 01000000 03000050 0100 0003 04000050 01000000
                                05000050\
                                """);

        assertThat(create.weenie().houseOwner()).isEqualTo(PLAYER);
        assertThat(create.weenie().restrictions().open()).isTrue();
        assertThat(create.weenie().restrictions().guests().toMap())
                .isEqualTo(Map.of(new ObjectGuid(0x50000004), 1));
        assertThat(create.weenie().monarch()).isEqualTo(new ObjectGuid(0x50000005));
    }

    @Test
    void aContractsTimesAreRealNumbers() {
        assertThat(
                        event(
                                "15030000 01000000 2a000000 02000000 000000000000f83f 0000000000002440 00000000 01000000"))
                .isEqualTo(
                        new ContractUpdate(
                                new ContractTracker(1, 42, ContractStage.IN_PROGRESS, 1.5, 10),
                                false,
                                true,
                                null));
    }

    @Test
    void aChessMoveHasItsTwoSquares() {
        assertThat(
                        event(
                                "84020000 02000080 01000000 05000000 01000050 04000000 06000000 04000000 04000000"))
                .isEqualTo(
                        new OpponentTurn(
                                THING,
                                1,
                                ChessMoveType.FROM_TO,
                                PLAYER,
                                new Square(4, 6),
                                new Square(4, 4),
                                null));
    }

    @Test
    void aPassInChessNamesAPieceOnlyInRetail() {
        var pass = "84020000 02000080 01000000 01000000 01000050";

        assertThat(((OpponentTurn) event(pass)).piece()).isNull();
        assertThat(((OpponentTurn) event(pass + "02000080")).piece()).isEqualTo(THING);
    }

    @Test
    void aPatchIsAnnouncedByFileAndIteration() {
        assertThat(
                        fromServer(
                                "e7f70000 00100000 01000000 01000000 02000000 d7030000 00000000 01000000 ffffb4a9"))
                .isEqualTo(
                        new BeginPatch(
                                4096,
                                List.of(
                                        new BeginPatch.Revision(
                                                DatFileTag.CELL,
                                                983,
                                                List.of(),
                                                List.of(new DataId(0xA9B4FFFF))))));
    }

    @Test
    void aPatchedRecordHasAOneByteFlagAndASizeThatCountsItself() {
        assertThat(
                        fromServer(
                                "e2f70000 00000000 01000000 06000000 01000001 19080000 00 03000000 07000000 aabbcc"))
                .isEqualTo(
                        new PatchData(
                                DatFileTag.PORTAL,
                                6,
                                new DataId(0x01000001),
                                2073,
                                false,
                                3,
                                Bytes.copyOf(Hex.bytes("aabbcc"))));
    }

    @Test
    void aStickyAttackHasItsActionsThenPaddingThenItsTarget() {
        var update =
                (UpdateMovement)
                        fromServer(
                                "4cf70000 01000050 0100 0200 0300 0000 00 01 3c00 81000000 3c00 6200 0580 0000c03f 0000 02000080");

        var movement = (MovementKind.Interpreted) update.data().movement();
        assertThat(movement.stance()).isSameAs(MotionStance.HAND_COMBAT);
        assertThat(movement.state().actions())
                .containsExactly(MotionAction.of(MotionCommand.ATTACK_HIGH_1, 5, true, 1.5f));
        assertThat(movement.stickyTarget()).isEqualTo(THING);
    }

    @Test
    void aRoomSpeechIsWholeThoughAceWroteOnlyTheLowByteOfItsLength() {
        var hear =
                (HearRoom)
                        fromServer(
                                "def70000 00000000 01000000 01000000 01000000 b5000b00 01000000 b5000b00 00000000 00000000"
                                        + "02000000 01 4100 802c"
                                        + "7800".repeat(300)
                                        + "0c000000 01000050 00000000 02000000");

        assertThat(hear.speech().text()).isEqualTo("x".repeat(300));
        assertThat(hear.speech().speaker().room()).isEqualTo(ChatRoom.GENERAL);
    }

    @Test
    void aceLeavesOutTheBodyWhereItHasNothingToTell() {
        assertThat(event("be020000")).isEqualTo(new FellowshipUpdate(null));
        assertThat(event("49010000")).isEqualTo(new ChannelNames(null, null, null));
    }

    @Test
    void theRetailClientAddsWhatAceDoesNotRead() {
        var accept =
                (ActionMessage)
                        Hex.decodeExactly(
                                Sender.CLIENT,
                                Hex.bytes(
                                        "b1f70000 01000000 fa010000 01000050 0000000000000000 02000000 01000000 01000000 00000000 01000000 02000080 00000000 00000000"));

        assertThat(((AcceptTrade) accept.action()).offered())
                .containsExactly(new ContentEntry(THING, SlotKind.ITEM));
        assertThat(Hex.decodeExactly(Sender.CLIENT, Hex.bytes("53f60000 01000050")))
                .isEqualTo(new LogOff(PLAYER));
    }

    private static Message fromServer(String hex) {
        return Hex.decodeExactly(Sender.SERVER, Hex.bytes(hex));
    }

    private static GameEvent event(String hex) {
        return ((EventMessage) fromServer("b0f70000 01000050 01000000" + hex)).event();
    }
}
