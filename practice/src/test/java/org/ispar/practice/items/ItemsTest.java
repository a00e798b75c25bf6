package org.ispar.practice.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.testing.Playground;
import org.ispar.practice.testing.Visitor;
import org.ispar.protocol.message.book.BookContents;
import org.ispar.protocol.message.book.BookPage;
import org.ispar.protocol.message.book.QueryPage;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.inventory.CloseContainer;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.Salvage;
import org.ispar.protocol.message.inventory.SalvageResult;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.trade.AcceptTrade;
import org.ispar.protocol.message.trade.AddToTrade;
import org.ispar.protocol.message.trade.OpenTrade;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.protocol.message.vendor.ItemAmount;
import org.ispar.protocol.message.vendor.Sell;
import org.ispar.protocol.message.vendor.VendorShop;
import org.junit.jupiter.api.Test;

class ItemsTest {
    private final Playground playground = Playground.withoutStrollers();
    private final WorldControl control = playground.control();
    private final Visitor alice = playground.enter("alice");

    @Test
    void aSecondPickUpInMidBendIsTooBusy() {
        var first = control.place("Garnet", alice.ahead(1));
        var second = control.place("Silver Ring", alice.ahead(1));

        var answers =
                alice.act(new MoveItem(first, alice.guid(), 0))
                        .act(new MoveItem(second, alice.guid(), 0), 1)
                        .take();

        assertThat(answers.errors()).containsExactly(WeenieError.YOURE_TOO_BUSY);
        assertThat(answers.only(InventoryRefused.class).item()).isEqualTo(second);
        assertThat(alice.self().items()).startsWith(first).doesNotContain(second);
    }

    @Test
    void ofTwoWhoReachForOneThingOnlyTheFirstGetsIt() {
        var bob = playground.enter("bob");
        var gem = control.place("Garnet", alice.ahead(1));

        alice.act(new MoveItem(gem, alice.guid(), 0));
        var answers = bob.act(new MoveItem(gem, bob.guid(), 0), 1).take();

        assertThat(playground.truth(gem).container()).contains(alice.guid());
        assertThat(answers.only(InventoryRefused.class).error())
                .isEqualTo(WeenieError.ACTION_CANCELLED);
    }

    @Test
    void aFullPackTakesNoMore() {
        var pouch = control.give(alice.guid(), "Pouch", 1);
        IntStream.range(0, 12)
                .forEach(_ ->
                        alice.act(new MoveItem(control.give(alice.guid(), "Garnet", 1), pouch, 0)));
        alice.take();

        assertThat(
                        alice.act(new MoveItem(alice.find("Ash Wand"), pouch, 0))
                                .take()
                                .all(InventoryRefused.class))
                .hasSize(1);
        assertThat(playground.truth(pouch).items()).hasSize(12);
    }

    @Test
    void aVendorChargesHalfAsMuchAgainPaysThreeQuartersAndResells() {
        var mara = control.place("Mara the Grocer", alice.ahead(2));
        var bow = alice.find("Yew Bow");
        var apple =
                alice.act(new Use(mara)).take().only(VendorShop.class).wares().getFirst().guid();

        alice.act(new Buy(mara, List.of(new ItemAmount(3, apple)), null));
        assertThat(coins()).isEqualTo(1000 - 32);
        alice.act(new Sell(mara, List.of(new ItemAmount(1, bow))));
        assertThat(coins()).isEqualTo(1000 - 32 + 112);
        alice.act(new Buy(mara, List.of(new ItemAmount(1, bow)), null));
        assertThat(coins()).isEqualTo(1000 - 32 + 112 - 225);
        assertThat(playground.truth(bow).container()).contains(alice.guid());
    }

    @Test
    void aBuyerWithoutTheMoneyLosesNothing() {
        var mara = control.place("Mara the Grocer", alice.ahead(2));
        var apple =
                alice.act(new Use(mara)).take().only(VendorShop.class).wares().getFirst().guid();

        assertThat(
                        alice.act(new Buy(mara, List.of(new ItemAmount(100, apple)), null))
                                .take()
                                .only(InventoryRefused.class)
                                .item())
                .isEqualTo(alice.guid());
        assertThat(coins()).isEqualTo(1000);
    }

    @Test
    void aChestShutsWhenItsViewerLeavesAndIsLaterRestockedAndLocked() {
        var box = control.place("Strongbox", alice.ahead(1));
        alice.act(new UseWithTarget(alice.find("Brass Key"), box)).act(new Use(box));
        alice.act(new MoveItem(alice.find("Garnet"), alice.guid(), 0), 1);
        assertThat(playground.truth(box).items()).hasSize(1);

        assertThat(alice.stepTo(alice.ahead(-5)).take().all(CloseContainer.class)).hasSize(1);
        playground.pass(61);

        assertThat(playground.truth(box).items()).hasSize(2);
        assertThat(playground.truth(box).locked()).isTrue();
    }

    @Test
    void aPotionAndAKitHeal() {
        control.setHealth(alice.guid(), 10);

        alice.act(new Use(alice.find("Health Potion")), 1);
        assertThat(alice.self().health()).isEqualTo(60);
        alice.act(new UseWithTarget(alice.find("Healing Kit"), alice.guid()), 1);
        assertThat(alice.self().health()).isEqualTo(alice.self().maxHealth());
    }

    @Test
    void aBookGivesItsPagesOneByOne() {
        var book = alice.find("Newcomer's Guide");

        assertThat(alice.act(new Use(book)).take().only(BookContents.class).pages()).hasSize(2);
        assertThat(alice.act(new QueryPage(book, 0)).take().only(BookPage.class).page().text())
                .startsWith("Rats live");
    }

    @Test
    void salvagingTurnsAThingIntoABagOfItsMaterial() {
        var ring = control.give(alice.guid(), "Silver Ring", 1);
        alice.take();

        var answers =
                alice.act(new Salvage(alice.find("Ust"), List.of(ring, alice.find("Apple"))))
                        .take();

        assertThat(answers.only(SalvageResult.class).yields())
                .containsExactly(new SalvageResult.Yield(Material.SILVER, 8, 9));
        assertThat(answers.created()).containsExactly("Salvage");
        assertThat(control.object(ring)).isEmpty();
    }

    @Test
    void litterVanishesAfterFiveMinutes() {
        var wand = alice.find("Ash Wand");

        assertThat(alice.act(new DropItem(wand), 301).take().only(DeleteObject.class).guid())
                .isEqualTo(wand);
    }

    @Test
    void aTradeSwapsTheOffersOnlyOnceBothHaveAcceptedTheSameOnes() {
        var bob = playground.enter("bob");
        var wand = alice.find("Ash Wand");
        var pack = bob.find("Pack");
        var accept = new AcceptTrade(ObjectGuid.NONE, 0, 0, alice.guid(), true, false, null, null);
        alice.act(new OpenTrade(bob.guid())).act(new AddToTrade(wand, 0)).act(accept);

        bob.act(new AddToTrade(pack, 0)).act(accept);
        assertThat(playground.truth(wand).container()).contains(alice.guid());
        assertThat(alice.act(new DropItem(wand)).take().only(InventoryRefused.class).error())
                .isEqualTo(WeenieError.TRADE_ITEM_BEING_TRADED);

        alice.act(accept);
        assertThat(playground.truth(wand).container()).contains(bob.guid());
        assertThat(alice.self().packs()).contains(pack);
    }

    @Test
    void aWieldedGiftLeavesTheGiversHandBeforeItIsPlaced() {
        var bob = playground.enter("bob");

        alice.act(new GiveItem(bob.guid(), alice.find("Bronze Sword"), 1));

        assertThat(bob.take().codes()).containsSubsequence("0xF747", "event 0x0022", "0xF745");
    }

    @Test
    void aLineWithAnAtSignIsACommandThatNobodyElseHears() {
        var bob = playground.enter("bob");
        alice.take();

        assertThat(alice.act(new Talk("@ci garnet")).take().created()).containsExactly("Garnet");
        assertThat(alice.act(new Talk("@nonsense")).take().chat())
                .containsExactly("Unknown command: nonsense");
        assertThat(bob.take().codes()).isEmpty();
        alice.act(new Talk("café"));
        assertThat(bob.take().only(HearSpeech.class).text()).isEqualTo("café");
    }

    private int coins() {
        return control.knownTo(alice.guid()).stream()
                .filter(thing -> thing.kind() == Kind.COINS)
                .mapToInt(TrueObject::stackSize)
                .sum();
    }
}
