package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.window.panels.items.ExaminePanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.scene.Likeness;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThingPanelsTest {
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
    void theInventoryIsSearchedThroughSidePacksAndEquipment() {
        at.drag("inventory", "Apple", "inventory", "Pack");

        at.enter("inventory", "Search", "APP");
        assertThat(at.words("inventory"))
                .containsSubsequence("1 found", "Apple", "Pack")
                .doesNotContain("Ust");
        at.enter("inventory", "Search", "sword bronze");
        assertThat(at.words("inventory"))
                .containsSubsequence("1 found", "Bronze Sword", "Equipped");
    }

    @Test
    void theFigureWearsWhatIsDroppedOnIt() {
        at.world.give(at.bot, "Purple Robe", 1);
        var before = figure();

        at.drag("inventory", "Purple Robe", "inventory", "Figure");

        assertThat(at.truth(at.thing("Purple Robe")).wielder()).isPresent();
        assertThat(figure().alterations()).isNotEqualTo(before.alterations());
    }

    @Test
    void waresAreNarrowedByCategoryAndName() {
        at.bot.openShop(at.thing("Torvald the Smith")).await();

        at.press("vendor", "Weapons");
        assertThat(at.words("vendor"))
                .contains("Bronze Sword", "Iron Dagger")
                .doesNotContain("Round Shield");
        at.enter("vendor", "Search", "iron");
        assertThat(at.words("vendor")).contains("Iron Dagger").doesNotContain("Bronze Sword");
    }

    @Test
    void aCartIsBoughtInOneDealHoweverOftenItIsClicked() {
        var sent = at.listenToSent();
        at.bot.openShop(at.thing("Mara the Grocer")).await();
        at.click("vendor", "Stamina Potion");
        at.draft("vendor", "1").typed("2");
        at.press("vendor", "To cart");
        at.click("vendor", "Pouch");
        at.press("vendor", "To cart");
        at.press("vendor", "Cart (2)");
        at.press("vendor", "+");

        var buy = at.button("vendor", "Buy all").press();
        buy.run();
        buy.run();
        at.settle();

        assertThat(sent).filteredOn(Buy.class::isInstance).hasSize(1);
        assertThat(at.tile("inventory", "Stamina Potion").badge()).isEqualTo("3");
        assertThat(at.words("inventory")).contains("Pouch");
        assertThat(at.words("vendor")).contains("Cart");
    }

    @Test
    void aPackDroppedOnAShopOffersItsContentsAndStays() {
        at.drag("inventory", "Apple", "inventory", "Pack");
        at.drag("inventory", "Keepsake", "inventory", "Pack");
        at.bot.openShop(at.thing("Mara the Grocer")).await();

        at.drag("inventory", "Pack", "vendor", "Wares");
        assertThat(at.words("vendor"))
                .contains("Sell (4)", "Apple")
                .doesNotContain("Pack", "Keepsake");
        at.press("vendor", "Sell all");

        assertThat(at.bot.inventory())
                .map(ClientObject::name)
                .contains("Pack", "Keepsake")
                .doesNotContain("Apple");
    }

    @Test
    void aThingDroppedOnTheVendorInTheSceneIsOfferedForSaleAndNotGiven() {
        at.drag("inventory", "Apple", "inventory", "Pack");

        at.dragToScene("inventory", "Pack", at.thing("Mara the Grocer"));
        at.settle();
        at.settle();

        assertThat(at.words("vendor")).contains("Sell (4)", "Apple");
        assertThat(at.bot.world().isCarried(at.thing("Pack").guid())).isTrue();
    }

    @Test
    void aToolSalvagesWhatHasAMaterial() {
        var ring = at.world.give(at.bot, "Silver Ring", 1);
        at.doubleClick("inventory", "Ust");

        at.drag("inventory", "Apple", "salvage", "Clear");
        assertThat(at.complaints).containsExactly("Apple has no material to salvage.");
        at.drag("inventory", "Silver Ring", "salvage", "Clear");
        at.press("salvage", "Salvage all");

        assertThat(at.world.object(ring)).isEmpty();
        assertThat(at.bot.inventory()).anyMatch(thing -> thing.displayName().contains("Salvage"));
    }

    @Test
    void aWeaponIsComparedWithTheWieldedOneFactByFact() {
        at.world.give(at.bot, "Steel Axe", 1);
        var examiner = (ExaminePanel) at.panel("examine");

        examiner.examine(at.thing("Steel Axe"));
        var _ = at.words("examine");
        at.settle();

        var words = at.words("examine");
        assertThat(words)
                .containsSubsequence("Steel Axe", "Bronze Sword", "Equipped")
                .containsOnlyOnce("Damage");
        int damage = words.indexOf("Damage");
        assertThat(words.subList(damage + 1, damage + 3))
                .doesNotHaveDuplicates()
                .allMatch(word -> word.matches("\\d.*"));
        at.press("examine", "Compare");
        assertThat(at.words("examine")).contains("Steel Axe").doesNotContain("Bronze Sword");
    }

    private Likeness figure() {
        return ViewSearch.all(at.panel("inventory").view(at.bot.world()), View.Figure.class)
                .findFirst()
                .orElseThrow()
                .likeness();
    }
}
