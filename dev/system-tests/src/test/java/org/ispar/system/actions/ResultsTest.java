package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.CANCELLED;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import org.ispar.world.Filters;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

/** An action's result is what the server did, and all of it. */
class ResultsTest extends PracticePlay {
    @Test
    void theLastArrowIsShotAndIsNoRefusal() {
        bot.wield(carried("Yew Bow")).await();
        var quiver = carried("Arrow");
        bot.drop(quiver, quiver.stackSize() - 1).await();
        bot.wield(quiver).await();

        assertThat(bot.attack(ahead("Stone Golem", 15)).succeeds()).isTrue();
        assertThat(world.object(quiver.guid())).isEmpty();
    }

    @Test
    void moreThanAVendorHasIsNotBought() {
        bot.openShop(nearest("Mara")).await();
        bot.sell(carried("Round Shield")).await();
        long purse = bot.world().player().pyreals();
        var shield =
                bot.world().player().shop().orElseThrow().wares().stream()
                        .filter(ware -> ware.stock().isPresent())
                        .findFirst()
                        .orElseThrow();

        assertThat(failure(IMPOSSIBLE, bot.buy(shield, 5)))
                .isEqualTo("The vendor has only 1 of the Round Shield.");
        assertThat(bot.world().player().pyreals()).isEqualTo(purse);
    }

    @Test
    void whatIsPickedUpOrBoughtJoinsItsStack() {
        var apples = carried("Apple");
        var shop = bot.openShop(nearest("Mara")).await();
        var ware =
                shop.wares().stream()
                        .filter(each -> each.item().name().equals("Apple"))
                        .findFirst()
                        .orElseThrow();

        assertThat(bot.buy(ware, 3).await())
                .extracting(ClientObject::guid)
                .containsExactly(apples.guid());
        assertThat(bot.pickUp(ahead("Apple", 0.5f)).await().stackSize())
                .isEqualTo(apples.stackSize() + 4);
        assertThat(bot.inventory()).filteredOn(Filters.named("Apple")).hasSize(1);
    }

    @Test
    void lootThatDoesNotFitIsListedWithItsReason() {
        var corpse = bot.kill(ahead("Field Rat", 1)).await();
        world.setLoss(0);
        bot.move(carried("Ash Wand"), carried("Pack")).await();
        while (bot.world().contents(carried("Pack").guid()).items().size()
                < carried("Pack").itemCapacity()) {
            bot.move(given("Wild Herb"), carried("Pack")).await();
        }
        while (bot.world().contents(bot.self().guid()).items().size() < bot.self().itemCapacity()) {
            given("Wild Herb");
        }

        var loot = bot.takeAll(corpse).await();

        assertThat(loot.taken()).extracting(ClientObject::name).containsExactly("Pyreal");
        assertThat(loot.left())
                .singleElement()
                .satisfies(left ->
                        assertThat(left.failure())
                                .hasMessage("No pack has room for the Rat Pelt."));
    }

    @Test
    void aTinkeringWaitsForItsYesAndEndsAsItWent() {
        var outcomes = new HashSet<Boolean>();
        while (outcomes.size() < 2) {
            var bag = bot.salvage(List.of(given("Steel Axe"))).await().getFirst();
            var dagger = given("Iron Dagger");
            var tinkering = bot.useOn(bag, dagger);

            var question = tinkering.awaitQuestion().orElseThrow();
            bot.sleep(Duration.ofSeconds(2));
            assertThat(tinkering.isDone()).isFalse();
            bot.answer(question, true).await();

            assertThat(tinkering.succeeds()).isEqualTo(world.object(dagger.guid()).isPresent());
            outcomes.add(tinkering.succeeds());
        }
    }

    @Test
    void aQuestionThatNobodyAnswersOrWhoseActionIsCancelledCostsNothing() {
        var bag = bot.salvage(List.of(given("Steel Axe"))).await().getFirst();
        var dagger = given("Iron Dagger");

        assertThat(failure(CANCELLED, bot.useOn(bag, dagger))).contains("Nobody answered");
        var again = bot.useOn(bag, dagger);
        var question = again.awaitQuestion().orElseThrow();
        again.cancel();

        assertThat(failure(IMPOSSIBLE, bot.answer(question, true))).contains("no longer open");
        bot.sleep(Duration.ofSeconds(5));
        assertThat(world.object(bag.guid())).isPresent();
    }

    @Test
    void aTinkeringThatWasGivenUpIsNotTheOutcomeOfTheNextUse() {
        var bag = bot.salvage(List.of(given("Steel Axe"))).await().getFirst();
        var dagger = given("Iron Dagger");
        var chest = ahead("Vault Chest", 1);
        var asked = bot.expect(ConfirmationAsked.class, _ -> true, Duration.ofSeconds(10));
        world.setRoundTrip(Duration.ofSeconds(1));
        var tinkering = bot.useOn(bag, dagger);
        bot.sleep(Duration.ofMillis(100));
        tinkering.cancel();
        var question = asked.await().confirmation();
        bot.sleep(Duration.ofSeconds(5));

        bot.answer(question, true);
        bot.sleep(Duration.ofMillis(600));

        assertThat(failure(REFUSED, bot.useOn(carried("Brass Key"), chest)))
                .contains("another lock");
        assertThat(world.object(bag.guid())).isEmpty();
    }

    @Test
    void aQuestionIsGivenOnlyWhileItIsOpen() {
        var bags = bot.salvage(List.of(given("Steel Axe"), given("Iron Dagger"))).await();
        var first = bot.useOn(bags.get(0), given("Iron Dagger"));
        var second = given("Iron Dagger");
        bot.answer(first.awaitQuestion().orElseThrow(), false).await();

        assertThat(first.awaitQuestion()).isEmpty();
        var chain = bot.say("First").then(_ -> bot.useOn(bags.get(1), second));
        bot.answer(chain.awaitQuestion().orElseThrow(), true).await();
        assertThat(chain.awaitQuestion()).isEmpty();
    }

    private ClientObject given(String template) {
        var guid = world.give(bot, template, 1);
        bot.waitUntil(now -> now.isCarried(guid), Duration.ofSeconds(20));
        return bot.world().object(guid).orElseThrow();
    }
}
