package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.ispar.core.terms.CharacterOption;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraggingTest {
    private PanelDriver at;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        at = new PanelDriver(folder);
    }

    @AfterEach
    void getUp() {
        at.close();
    }

    @Test
    void aThingDroppedOnASidePackGoesIntoIt() {
        at.drag("inventory", "Apple", "inventory", "Pack");

        assertThat(at.truth(at.thing("Apple")).container()).contains(at.thing("Pack").guid());
        assertThat(at.words("inventory")).doesNotContain("Apple");
        at.click("inventory", "Pack");
        assertThat(at.tile("inventory", "Apple").badge()).isEqualTo("12");
    }

    @Test
    void aThingDroppedOnASlotTakesItsPlaceAndOneOnAnEmptySlotGoesLast() {
        var self = at.bot.self();

        at.drag("inventory", "Ust", "inventory", "Arrow");
        at.drag("inventory", "Apple", "inventory", "[]");

        var items = at.bot.world().contents(self.guid()).items();
        assertThat(items.getLast().name()).isEqualTo("Apple");
        assertThat(items.stream().map(ClientObject::name)).containsSubsequence("Ust", "Arrow");

        assertThat(at.world.differences(at.bot)).isEmpty();
    }

    @Test
    void aSplitAsksHowManyAndTheStacksMergeAgain() {
        at.set
                .splitter()
                .deliver(at.draggable("inventory", "Apple"), at.taker("inventory", "Pack"), true);
        at.enter("split", "Half", "13");
        assertThat(at.button("split", "Move").isEnabled()).isFalse();
        at.enter("split", "Half", "5");

        assertThat(at.shows("split")).isFalse();
        assertThat(at.tile("inventory", "Apple").badge()).isEqualTo("7");

        var rest = at.draggable("inventory", "Apple");
        at.click("inventory", "Pack");
        at.taker("inventory", "Apple").accept(rest);
        at.settle();

        assertThat(at.bot.inventory().stream().filter(Filters.namedExactly("Apple")))
                .singleElement()
                .satisfies(apples -> assertThat(at.truth(apples).stackSize()).isEqualTo(12));
    }

    @Test
    void aRefusedMoveSnapsBackAndSaysWhy() {
        at.set.moves().intoScene(at.draggable("inventory", "Keepsake"), at.bot.world(), null);
        assertThat(at.tile("inventory", "Keepsake").isDimmed()).isTrue();
        at.settle();

        assertThat(at.snapBacks).isOne();
        assertThat(at.complaints).singleElement().asString().isNotBlank();
        assertThat(at.words("notice")).isEqualTo(at.complaints);
        assertThat(at.tile("inventory", "Keepsake").isDimmed()).isFalse();
    }

    @Test
    void aThingDroppedOnTheSceneLiesOnTheGroundOrGoesToWhoIsThere() {
        var friend = at.world.connect();
        friend.setOption(CharacterOption.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS, true).await();

        at.dragToScene("inventory", "Ust", null);
        var apples = at.thing("Apple");
        at.dragToScene(
                "inventory", "Apple", at.bot.world().object(friend.self().guid()).orElseThrow());

        assertThat(at.truth(at.thing("Ust")).position()).isPresent();
        assertThat(at.truth(apples).container()).contains(friend.self().guid());
    }

    @Test
    void thePaperdollWieldsAndThePackTakesOff() {
        at.drag("inventory", "Round Shield", "inventory", "[Off]");
        at.drag("inventory", "Bronze Sword", "inventory", "[]");

        assertThat(at.truth(at.thing("Round Shield")).wielder()).isPresent();
        assertThat(at.truth(at.thing("Bronze Sword")).wielder()).isEmpty();
        assertThat(at.words("inventory")).contains("[Main]").doesNotContain("[Off]");
    }

    @Test
    void theToolbarTakesUsesSwapsAndLosesShortcuts() {
        at.drag("inventory", "Apple", "toolbar", "[^9]");
        at.hotkey("toolbar.18");
        assertThat(at.tile("toolbar", "Apple").badge()).isEqualTo("11");

        at.drag("toolbar", "Apple", "toolbar", "Bronze Sword");
        assertThat(at.words("toolbar")).hasSize(18).startsWith("Apple").endsWith("Bronze Sword");

        at.dragToScene("toolbar", "Apple", null);
        assertThat(at.words("toolbar")).startsWith("[1]");
        assertThat(at.bot.world().isCarried(at.thing("Apple").guid())).isTrue();
    }

    @Test
    void aChestIsFilledAndEmptiedByDragging() {
        at.bot.open(at.thing("Oak Chest")).await();

        at.drag("inventory", "Ust", "container", "[]");
        assertThat(at.truth(at.thing("Ust")).container()).contains(at.thing("Oak Chest").guid());
        at.drag("container", "Ust", "inventory", "[]");
        assertThat(at.truth(at.thing("Ust")).container()).contains(at.bot.self().guid());

        at.panel("container").closed();
        at.settle();
        assertThat(at.shows("container")).isFalse();
    }

    @Test
    void aToolWaitsForItsTarget() {
        var box = at.world.placeAhead(at.bot, "Strongbox", 1.5f);
        at.world.give(at.bot, "Brass Key", 1);

        at.doubleClick("inventory", "Brass Key");
        assertThat(at.shows("aim")).isTrue();
        at.actions.select(box);
        at.settle();
        assertThat(at.shows("aim")).isFalse();
        at.settle();

        assertThat(at.bot.open(at.bot.world().object(box).orElseThrow()).succeeds()).isTrue();
    }

    @Test
    void aVendorSellsAndBuys() {
        at.bot.openShop(at.thing("Mara the Grocer")).await();

        at.click("vendor", "Stamina Potion");
        at.enter("vendor", "1", "3");
        assertThat(at.tile("inventory", "Stamina Potion").badge()).isEqualTo("3");

        long before = at.bot.world().player().pyreals();
        at.drag("inventory", "Apple", "vendor", "Wares");
        at.press("vendor", "Sell all");
        assertThat(at.words("inventory")).doesNotContain("Apple");
        assertThat(at.bot.world().player().pyreals()).isGreaterThan(before);
    }

    @Test
    void aClosedShopOpensAgainWhenTheVendorIsUsed() {
        at.bot.openShop(at.thing("Mara the Grocer")).await();
        at.settle();
        assertThat(at.shows("vendor")).isTrue();
        at.panel("vendor").closed();
        assertThat(at.shows("vendor")).isFalse();

        at.bot.use(at.thing("Mara the Grocer")).await();
        at.settle();

        assertThat(at.shows("vendor")).isTrue();
    }

    @Test
    void aTradeChangesHandsOnceBothAccept() {
        var friend = at.world.connect();
        at.bot.openTrade(at.bot.world().object(friend.self().guid()).orElseThrow()).await();
        var ust = at.thing("Ust");

        at.drag("inventory", "Ust", "trade", "[]");
        friend.acceptTrade();
        at.settle();
        assertThat(at.words("trade")).contains("Ust", "Accepted");
        at.press("trade", "Accept");

        assertThat(at.truth(ust).container()).contains(friend.self().guid());
    }

    @Test
    void aSpellGoesOnTheBarAndIsCastByItsKey() {
        at.set.arrangement().toggle(at.panel("spellbook"));
        assertThat(at.shows("spellbook")).isTrue();

        at.press("spell-bar", "2");
        at.drag("spellbook", "Armor Self I", "spell-bar", "[A9]");
        at.hotkey("spell.1");
        at.settle();

        assertThat(at.words("enchantments")).contains("Armor Self I");
    }

    @Test
    void nothingMovesInACapture() {
        at.actions.show(at.source(null));

        at.dragToScene("inventory", "Apple", null);

        assertThat(at.complaints).containsExactly("This is a recording: it can only be watched.");
        assertThat(at.snapBacks).isOne();
    }
}
