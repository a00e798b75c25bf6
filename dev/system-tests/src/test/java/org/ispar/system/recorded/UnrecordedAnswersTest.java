package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HexFormat;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Usability;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.ItemMana;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.player.ConfirmationRequest;
import org.ispar.protocol.message.property.PublicUpdateFloat;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers that ACE's source gives with the retail game's content, which no recording holds. */
class UnrecordedAnswersTest {
    private static final UseDone DONE = new UseDone(WeenieError.NONE);

    private final RecordedAce ace = RecordedAce.playing("inventory").offScript();
    private final Bot bot = ace.bot();
    private final ClientObject apples = ace.thing(0x8000004E);

    @Test
    void aQuestsRefusalNamesNoItemAndStillEndsTheAction() {
        ace.saysAfter(
                0.1,
                new InventoryRefused(
                        ObjectGuid.NONE, WeenieError.YOU_HAVE_SOLVED_THIS_QUEST_TOO_RECENTLY));

        assertThatThrownBy(() -> bot.drop(apples).await()).hasMessageContaining("too recently");
    }

    @Test
    void selectingACarriedItemAsksForItsManaIfItHasAny() {
        long sent = bot.traffic().messagesSent();
        bot.select(apples).await();
        assertThat(bot.traffic().messagesSent()).isEqualTo(sent);
        ace.saysAfter(0.1, new PublicUpdateInt(1, apples.guid(), IntProperty.ITEM_MAX_MANA, 80));
        bot.sleep(Duration.ofMillis(200));

        bot.select(apples).await();
        ace.saysAfter(0.1, new ItemMana(apples.guid(), 0.25f, 1));
        bot.sleep(Duration.ofMillis(200));

        assertThat(HexFormat.of().formatHex(ace.lastSent())).endsWith("630200004e000080");
        assertThat(bot.world().selection().orElseThrow().manaFraction()).hasValue(0.25);
    }

    @Test
    void aRecallGemEndsOnlyAfterItsTeleport() {
        ace.saysAfter(0.1, new PlayEffect(bot.self().guid(), PlayScript.HIDE, 1));
        ace.saysAfter(1.1, DONE);
        ace.saysAfter(2.1, new PlayerTeleport(new Stamp(1)));

        var use = bot.use(apples);
        bot.sleep(Duration.ofMillis(2500));

        assertThat(use.isDone()).isFalse();
    }

    @Test
    void whatTheServerWouldNotFindIsNotUsed() {
        var sword = ace.thing(0x80000049);
        ace.saysAfter(0.1, new InventoryRemoveObject(sword.guid()));
        bot.sleep(Duration.ofSeconds(1));

        assertThatThrownBy(() -> bot.use(sword).await()).hasMessageContaining("no longer here");
    }

    @Test
    void aRefusalBecauseSomebodyIsStillTalkingIsAskedAgain() {
        ace.saysAfter(
                0.1,
                new InventoryRefused(apples.guid(), WeenieError.NONE),
                new ErrorNoticeWithText(WeenieError.AI_REFUSE_ITEM_DURING_EMOTE, "Collector"));
        var drop = bot.drop(apples);
        bot.sleep(Duration.ofSeconds(2));

        assertThat(drop.isDone()).isFalse();
        assertThat(ace.sentOfType("1b000000")).isEqualTo(2);
    }

    @Test
    void aFailureThatIsToldOnlyInChatIsARefusalThoughTheToolIsSpent() {
        makeATool(apples, Usability.TARGET_SELF, ItemType.CREATURE);
        ace.saysAfter(
                0.1,
                new SetStackSize(1, apples.guid(), 1, 1),
                new SystemChat("You fail to heal yourself.", ChatType.BROADCAST),
                DONE);

        assertThatThrownBy(() -> bot.useOn(apples, bot.self()).await())
                .hasMessage("You fail to heal yourself.");
    }

    @Test
    void aLockThatResistsThePickIsARefusal() {
        var pack = ace.thing(0x8000004D);
        makeATool(apples, Usability.TARGET_CONTAINED, ItemType.CONTAINER);
        ace.saysAfter(0.1, new PlaySound(pack.guid(), Sound.PICKLOCK_FAIL, 1), DONE);

        assertThatThrownBy(() -> bot.useOn(apples, pack).await())
                .hasMessageContaining("failed to pick");
    }

    @Test
    void aToolIsNotUsedOnAKindOfThingThatItIsNotFor() {
        makeATool(apples, Usability.TARGET_CONTAINED, ItemType.ARMOR);

        assertThatThrownBy(() -> bot.useOn(apples, ace.thing(0x8000004D)).await())
                .hasMessage("The Apple can't be used on the Satchel.");
        assertThatThrownBy(() -> bot.use(apples).await())
                .hasMessageContaining("needs something to be used on");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "You have been granted a new title.",
                "You have been awarded an additional skill credit."
            })
    void goodNewsThatComesAsANoticeIsNoRefusal(String news) {
        ace.saysAfter(0.1, new TransientString(news), DONE);

        assertThat(bot.use(apples).succeeds()).isTrue();
    }

    @Test
    void anEmptyEssenceIsRefusedThoughItsCooldownStarts() {
        var words = "Your summoning device does not have enough charges to function!";
        ace.saysAfter(0.1, new SystemChat(words, ChatType.BROADCAST), DONE);

        assertThatThrownBy(() -> bot.use(apples).await()).hasMessage(words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "You fail to make any arrows.|false",
                "You burn the bread.|false",
                "You damage the target with the dye.|false",
                "You make a big bundle of arrows.|true"
            })
    void aRecipesWordsTellHowItWentSinceTheIngredientsGoEitherWay(String words, boolean hasWorked) {
        makeATool(apples, Usability.TARGET_CONTAINED, ItemType.CONTAINER);
        ace.saysAfter(
                0.1,
                new SetStackSize(1, apples.guid(), 1, 1),
                new SystemChat(words, ChatType.CRAFT),
                DONE);

        assertThat(bot.useOn(apples, ace.thing(0x8000004D)).succeeds()).isEqualTo(hasWorked);
    }

    @Test
    void theServersWordsOutrankItsCodeForCancelled() {
        makeATool(apples, Usability.TARGET_SELF, ItemType.CREATURE);
        var words = "You have no items equipped that need mana.";
        ace.saysAfter(
                0.1,
                new SystemChat(words, ChatType.BROADCAST),
                new UseDone(WeenieError.ACTION_CANCELLED));

        assertThatThrownBy(() -> bot.useOn(apples, bot.self()).await()).hasMessage(words);
    }

    @Test
    void aGiftThatAnNpcExaminesAndThenTakesIsGiven() {
        var collector = bot.self();
        ace.saysAfter(0.1, new InventoryRefused(apples.guid(), WeenieError.TRADE_AI_REFUSE_EMOTE));
        ace.saysAfter(1.5, new InventoryRemoveObject(apples.guid()));

        assertThat(bot.give(apples, collector).succeeds()).isTrue();
    }

    @Test
    void aGiftThatAnNpcAsksAboutEndsAfterTheAnswer() {
        ace.saysAfter(0.1, new InventoryRefused(apples.guid(), WeenieError.TRADE_AI_REFUSE_EMOTE));
        ace.saysAfter(1, new ConfirmationRequest(ConfirmationType.YES_NO, 1, "A new face?"));
        var gift = bot.give(apples, bot.self());

        bot.answer(gift.awaitQuestion().orElseThrow(), true).await();
        ace.saysAfter(1, new InventoryRemoveObject(apples.guid()));

        assertThat(gift.succeeds()).isTrue();
    }

    @Test
    void aGemThatNamesNoUsabilityIsNotUsed() {
        ace.saysAfter(
                0,
                new PublicUpdateInt(1, apples.guid(), IntProperty.ITEM_USEABLE, 0),
                new PublicUpdateInt(1, apples.guid(), IntProperty.ITEM_TYPE, ItemType.GEM.value()));
        bot.sleep(Duration.ofMillis(100));

        assertThatThrownBy(() -> bot.use(apples).await()).hasMessage("The Apple can't be used.");
    }

    @Test
    void anEmptyManaStoneIsNotUsedOnWhatIsWorn() {
        makeATool(apples, Usability.TARGET_CONTAINED, ItemType.of(-1));
        ace.saysAfter(
                0,
                new PublicUpdateInt(
                        1, apples.guid(), IntProperty.ITEM_TYPE, ItemType.MANA_STONE.value()));
        bot.sleep(Duration.ofMillis(100));

        assertThatThrownBy(() -> bot.useOn(apples, bot.world().equipment().getFirst()).await())
                .hasMessageContaining("would destroy");
    }

    @Test
    void aUseWithACooldownIsSentAgainOnlyAfterThat() {
        ace.saysAfter(
                0, new PublicUpdateFloat(1, apples.guid(), FloatProperty.COOLDOWN_DURATION, 15));
        bot.sleep(Duration.ofMillis(100));
        ace.saysAfter(0.1, new UseDone(WeenieError.YOURE_TOO_BUSY));

        bot.use(apples);

        bot.sleep(Duration.ofSeconds(14));
        assertThat(ace.sentOfType("36000000")).isOne();
        bot.sleep(Duration.ofSeconds(3));
        assertThat(ace.sentOfType("36000000")).isEqualTo(2);
    }

    private void makeATool(ClientObject thing, Usability targets, ItemType kinds) {
        ace.saysAfter(
                0,
                new PublicUpdateInt(
                        1,
                        thing.guid(),
                        IntProperty.ITEM_USEABLE,
                        Usability.CONTAINED.with(targets).value()),
                new PublicUpdateInt(1, thing.guid(), IntProperty.TARGET_TYPE, kinds.value()));
        bot.sleep(Duration.ofMillis(100));
    }

    @Test
    void aStrayTooBusyDoesNotHaveAUseMadeTwice() {
        ace.saysAfter(
                0.1,
                new ErrorNotice(WeenieError.YOU_HAVE_BEEN_TELEPORTED_TOO_RECENTLY),
                new SetStackSize(1, apples.guid(), 1, 1),
                DONE);

        assertThat(bot.use(apples).succeeds()).isTrue();
        assertThat(ace.sentOfType("36000000")).isOne();
    }

    @Test
    void aPingThatTheServerDropsHoldsNothingUpForGood() {
        ace.dropPings(1);
        var first = bot.drop(apples);
        bot.sleep(Duration.ofMillis(10));
        first.cancel();
        bot.sleep(Duration.ofSeconds(90));
        ace.saysAfter(0.1, new SetStackSize(1, apples.guid(), 1, 1), DONE);

        assertThat(bot.use(apples).succeeds()).isTrue();
    }
}
