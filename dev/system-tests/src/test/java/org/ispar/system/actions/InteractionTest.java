package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.CANCELLED;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.time.Duration;
import java.util.List;
import org.ispar.client.Recall;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;
import org.junit.jupiter.api.Test;

class InteractionTest extends PracticePlay {
    @Test
    void selectingACreatureBringsItsHealth() {
        var rat = bot.select(nearest("Field Rat")).await();

        assertThat(rat.healthFraction()).hasValue(1);
        assertThat(bot.world().selection()).contains(rat);
        assertThat(bot.deselect().await().selection()).isEmpty();
    }

    @Test
    void appraisalsRunSideBySideAndGetTheirOwnAnswers() {
        var sword = bot.appraise(carried("Bronze Sword"));
        var bow = bot.appraise(carried("Yew Bow"));

        assertThat(List.of(bow.await(), sword.await()))
                .allMatch(Filters.appraised())
                .extracting(ClientObject::name)
                .containsExactly("Yew Bow", "Bronze Sword");
    }

    @Test
    void aLockedChestIsUnlockedAndLooted() {
        var key = bot.pickUp(ahead("Brass Key", 0.5f)).await();
        var box = ahead("Strongbox", 5);

        assertThat(failure(REFUSED, bot.open(box))).isEqualTo("The Strongbox is locked.");
        bot.useOn(key, box).await();
        var loot = bot.loot(box).await();

        assertThat(loot)
                .extracting(ClientObject::name)
                .containsExactlyInAnyOrder("Garnet", "Pyreal");
        assertThat(bot.world().player().openContainer()).isEmpty();
    }

    @Test
    void aChestIsOpenedForWhatGoesInOrOutAndStaysOpenWhenOpenedTwice() {
        var chest = ahead("Oak Chest", 4);

        var wand = bot.move(carried("Ash Wand"), chest).await();
        assertThat(bot.open(chest).await()).contains(wand);
        bot.closeContainer().await();

        assertThat(bot.pickUp(wand).await().container()).contains(bot.self().guid());
    }

    @Test
    void aChestThatIsLeftBehindIsClosedForOthers() {
        var chest = ahead("Oak Chest", 1);
        bot.open(chest).await();

        bot.goTo(nearest("Field Rat")).await();

        assertThat(
                        bot.waitUntil(
                                now -> now.player().openContainer().isEmpty(),
                                Duration.ofSeconds(10)))
                .isTrue();
        assertThat(world.object(chest.guid()).orElseThrow().isOpen()).isFalse();
    }

    @Test
    void aDoorIsOpenedOnceAndShutByUse() {
        var door = nearest("Door");

        bot.open(door).await();
        bot.open(door).await();
        assertThat(world.object(door.guid()).orElseThrow().isOpen()).isTrue();

        bot.sleep(Duration.ofSeconds(2));
        bot.use(door).await();
        assertThat(world.object(door.guid()).orElseThrow().isOpen()).isFalse();
    }

    @Test
    void theEndOfACancelledUseIsNotTakenForTheNextOnes() {
        var eating = bot.use(carried("Apple"));
        bot.sleep(Duration.ofMillis(20));
        eating.cancel();

        bot.use(carried("Apple")).await();

        assertThat(failure(CANCELLED, eating)).contains("cancelled");
        assertThat(carried("Apple").stackSize()).isEqualTo(10);
    }

    @Test
    void aVendorSellsAndBuysEvenAfterAStroll() {
        assertThat(failure(IMPOSSIBLE, bot.sell(carried("Yew Bow")))).contains("No shop is open");
        var smith = nearest("Torvald");
        var shop = bot.openShop(smith).await();
        long pyreals = bot.world().player().pyreals();

        var dagger = bot.buy(ware(shop, "Iron Dagger"), 1).await().getFirst();
        assertThat(failure(REFUSED, bot.buy(ware(shop, "Huge Ingot"), 1))).contains("encumbered");
        assertThat(bot.appraise(ware(shop, "Yew Bow").item()).await().appraisal()).isPresent();
        bot.goTo(nearest("Lifestone")).await();
        long paid = bot.sell(dagger).await();

        assertThat(paid).isEqualTo(shop.offerFor(dagger).orElseThrow());
        assertThat(bot.world().player().pyreals())
                .isEqualTo(pyreals - ware(shop, "Iron Dagger").price(1) + paid);
        assertThat(bot.world().distanceTo(smith.guid()).orElseThrow()).isLessThan(5);
    }

    @Test
    void portalsAndRecallsEndAmongTheNewSurroundings() {
        bot.use(nearest("Lifestone")).await();

        var outpost = bot.use(nearest("Portal to the Outpost")).await();
        assertThat(outpost.within(100, Filters.named("Outpost Guard"))).isNotEmpty();

        bot.use(nearest("Portal to the Village")).await();
        bot.use(nearest("Portal to the Dungeon")).await();

        assertThat(bot.recall().await().within(5, Filters.lifestone())).hasSize(1);
        assertThat(failure(REFUSED, bot.recall(Recall.HOUSE))).contains("house");
    }

    private static Shop.Ware ware(Shop shop, String name) {
        return shop.wares().stream()
                .filter(ware -> ware.item().name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
