package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.ispar.client.Action;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.equipment.Wielding;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.ObjectRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each request about things that ACE was recorded answering. */
class RecordedInventoryTest {
    private static final int BOOTS = 0x80000047;
    private static final int SWORD = 0x80000049;
    private static final int BOW = 0x8000004A;
    private static final int WAND = 0x8000004C;
    private static final int PACK = 0x8000004D;
    private static final int APPLES = 0x8000004E;
    private static final int SHIELD = 0x8000004F;
    private static final int ATTUNED = 0x80000050;
    private static final int LIFESTONE = 0x7A9B4006;
    private static final ObjectGuid NOTHING = new ObjectGuid(0x80FFFFFF);

    @ParameterizedTest
    @ValueSource(strings = {"inventory", "lossy"})
    void appraisingGivesTheDetailsOrIsRefused(String session) {
        var ace = RecordedAce.playing(session);
        var bot = ace.bot();

        var sword = ace.does("appraise the sword", () -> bot.appraise(ace.thing(SWORD)));
        var refusal =
                ace.isRefused(
                        "appraise a guid that doesn't exist",
                        () -> bot.appraise(gone(ace.thing(SWORD))));

        assertThat(sword.appraisal().orElseThrow().weapon()).isPresent();
        assertThat(refusal).hasMessageContaining("knows no such");
    }

    @ParameterizedTest
    @ValueSource(strings = {"inventory", "lossy"})
    void movesEndWithTheThingInItsSlot(String session) {
        var ace = RecordedAce.playing(session);
        var bot = ace.bot();

        assertThat(
                        ace.isRefused(
                                "wield the bow while holding the sword (refused)",
                                () -> wieldWithoutMakingRoom(bot, ace.thing(BOW))))
                .hasMessageContaining("gave no reason");
        assertThat(
                        ace.does(
                                        "unwield the sword into slot 3",
                                        () -> bot.move(ace.thing(SWORD), bot.self(), 3))
                                .wielder())
                .isEmpty();
        ace.does("move the wand to slot 5", () -> bot.move(ace.thing(WAND), bot.self(), 5));
        var wand =
                ace.does("move the wand to slot 1", () -> bot.move(ace.thing(WAND), bot.self(), 1));
        assertThat(bot.inventory().get(1)).isEqualTo(wand);
        ace.isRefused(
                "put the side pack in itself (refused)",
                () -> bot.move(ace.thing(PACK), ace.thing(PACK)));
    }

    @Test
    void stacksSplitAndMerge() {
        var ace = RecordedAce.playing("inventory");
        var bot = ace.bot();
        var apples = ace.thing(APPLES);

        var three =
                ace.does("split apples into the main pack", () -> bot.split(apples, 3, bot.self()));
        assertThat(three.stackSize()).isEqualTo(3);
        assertThat(ace.thing(APPLES).stackSize()).isEqualTo(apples.stackSize() - 3);
        assertThat(
                        ace.isRefused(
                                "split more apples than there are (refused)",
                                () -> bot.split(apples, 99, bot.self())))
                .hasMessage("Split amount not valid!");
        assertThat(ace.does("merge one apple back", () -> bot.merge(three, 1, apples)).stackSize())
                .isEqualTo(apples.stackSize() - 2);
        assertThat(ace.does("merge the rest back", () -> bot.merge(three, apples)).stackSize())
                .isEqualTo(apples.stackSize());
        var fallen = ace.does("split an apple onto the ground", () -> bot.drop(apples, 1));
        assertThat(bot.world().position(fallen.guid())).isPresent();
        ace.does("pick it up into the stack", () -> bot.merge(fallen, apples));
    }

    @Test
    void answersThatLossHoldsUpStillEndTheirActions() {
        var ace = RecordedAce.playing("lossy");
        var bot = ace.bot();
        var apples = ace.thing(APPLES);

        var two =
                ace.does("split apples into the main pack", () -> bot.split(apples, 2, bot.self()));
        // The recorded client did not wait: the refusal came in the next step.
        ace.skipTo("split more apples than there are (refused)");
        var tooMany = bot.split(apples, 99, bot.self());
        tooMany.toFuture().whenComplete((_, _) -> ace.ignorePings());
        ace.does("merge the rest back", () -> bot.merge(two, apples));
        assertThatThrownBy(tooMany::await).hasMessage("Split amount not valid!");
        ace.does("wield the sword", () -> bot.wield(ace.thing(SWORD)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"inventory", "lossy"})
    void eatingDroppingAndPickingUpEndOnTheirAnswers(String session) {
        var ace = RecordedAce.playing(session);
        var bot = ace.bot();
        int apples = ace.thing(APPLES).stackSize();

        ace.does("eat an apple", () -> bot.use(ace.thing(APPLES)));
        assertThat(ace.thing(APPLES).stackSize()).isEqualTo(apples - 1);
        var shield = ace.does("drop the shield", () -> bot.drop(ace.thing(SHIELD)));
        assertThat(bot.world().position(shield.guid())).isPresent();
        assertThat(ace.does("pick the shield up", () -> bot.pickUp(shield)).container())
                .contains(bot.self().guid());
        assertThat(
                        ace.isRefused(
                                        "drop an attuned item (refused)",
                                        () -> bot.drop(ace.thing(ATTUNED)))
                                .error())
                .contains(WeenieError.ATTUNED_ITEM);
    }

    @Test
    void aPackComesBackWithItsContents() {
        var ace = RecordedAce.playing("inventory");
        var bot = ace.bot();

        var pack =
                ace.does("drop the side pack with its contents", () -> bot.drop(ace.thing(PACK)));
        ace.does("pick the side pack up", () -> bot.pickUp(pack));

        assertThat(bot.world().contents(pack.guid()).items()).hasSize(3);
    }

    @Test
    void eachRefusedPickUpHasAcesReason() {
        var ace = RecordedAce.playing("inventory");
        var bot = ace.bot();

        assertThat(
                        ace.isRefused(
                                        "pick up something fixed (refused)",
                                        () -> bot.pickUp(ace.thing(LIFESTONE)))
                                .error())
                .contains(WeenieError.STUCK);
        assertThat(
                        ace.isRefused(
                                "pick up a guid that doesn't exist (refused)",
                                () -> bot.pickUp(gone(ace.thing(LIFESTONE)))))
                .hasMessage("Source item not found!");
        assertThat(
                        ace.isRefused(
                                "pick up the anvil (refused: too heavy)",
                                () -> bot.pickUp(ace.thing(0x80000055))))
                .hasMessage("You are too encumbered to carry that!");
    }

    @Test
    void thingsAskedForTogetherAreDoneInTurn() {
        var ace = RecordedAce.playing("inventory");
        var bot = ace.bot();

        // Ispar never has two drops in flight, so the wand's answers here are to nothing that it
        // asked.
        ace.skipTo("drop two things at once");
        assertThat(bot.drop(ace.thing(SHIELD)).await().container()).isEmpty();
        ace.does(
                "pick up what fell, and the rest, one by one",
                () -> {
                    bot.pickUp(ace.thing(SHIELD));
                    return bot.pickUp(ace.thing(WAND));
                });

        assertThat(bot.inventory()).contains(ace.thing(SHIELD), ace.thing(WAND));
    }

    @Test
    void dressingEndsOnItsAnswerAndShortcutsOnNone() {
        var ace = RecordedAce.playing("inventory");
        var bot = ace.bot();

        ace.does("take off the boots", () -> bot.unwield(ace.thing(BOOTS)));
        assertThat(ace.does("wear the boots", () -> bot.wield(ace.thing(BOOTS))).equippedAt())
                .isEqualTo(EquipMask.FOOT_WEAR);
        assertThat(
                        ace.does(
                                        "add a shortcut (no answer)",
                                        () -> bot.addShortcut(17, ace.thing(SHIELD)))
                                .player()
                                .toolbar()
                                .object(17))
                .contains(ace.thing(SHIELD));
        assertThat(
                        ace.does("remove the shortcut (no answer)", () -> bot.removeShortcut(17))
                                .player()
                                .toolbar()
                                .object(17))
                .isEmpty();
        assertThat(ace.does("wield the sword", () -> bot.wield(ace.thing(SWORD))).equippedAt())
                .isEqualTo(EquipMask.MELEE_WEAPON);
    }

    @Test
    void aGiftEndsWithTheThingGone() {
        var ace = RecordedAce.playing("social");
        var bot = ace.bot();

        assertThat(
                        ace.does("appraise a player", () -> bot.appraise(ace.thing(0x50000001)))
                                .appraisal())
                .isPresent();
        var world =
                ace.does("give the sword", () -> bot.give(ace.thing(SWORD), ace.thing(0x50000001)));

        assertThat(world.isCarried(new ObjectGuid(SWORD))).isFalse();
    }

    /** Ispar's own action would make room, and so never hear this refusal. */
    private static Action<ClientObject> wieldWithoutMakingRoom(LiveBot bot, ClientObject bow) {
        return bot.body().act(body -> Wielding.request(body, bow, EquipMask.MISSILE_WEAPON));
    }

    private static ClientObject gone(ClientObject like) {
        var row = (ObjectRecord) like;
        return new ObjectRecord(
                NOTHING, row.template(), row.flags(), row.place(), row.told(), row.stamps(), null);
    }
}
