package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.ActionException.Reason;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Material;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

class InventoryTest extends PracticePlay {
    @Test
    void aFarThingIsWalkedToAndPickedUp() {
        var garnet = bot.pickUp(ahead("Garnet", 9)).await();

        assertThat(garnet.container()).contains(bot.self().guid());
        assertThat(bot.inventory()).first().isEqualTo(garnet);
    }

    @Test
    void whenAnActionEndsBothTablesShowItsOutcome() {
        for (int round = 0; round < 5; round++) {
            var sword = bot.unwield(carried("Bronze Sword")).await();
            assertThat(bot.world().entities().entity(sword.guid()).orElseThrow().parent())
                    .isEmpty();
            bot.drop(sword).await();
            assertThat(bot.world().position(sword.guid())).isPresent();
            bot.pickUp(sword).await();
            assertThat(bot.world().position(sword.guid())).isEmpty();
            bot.wield(sword).await();
            assertThat(bot.world().entities().entity(sword.guid()).orElseThrow().parent())
                    .contains(bot.self().guid());
        }
    }

    @Test
    void nothingGoesIntoWhatIsNoContainer() {

        assertThatThrownBy(() -> bot.move(carried("Apple"), carried("Yew Bow")).await())
                .hasMessage("Yew Bow is not a container.");
    }

    @Test
    void whatIsAskedAllAtOnceIsDoneInTurnThoughTheServerIsBusy() {
        var garnet = ahead("Garnet", 0.5f);

        var actions =
                List.<Action<?>>of(
                        bot.pickUp(garnet),
                        bot.use(carried("Apple")),
                        bot.drop(garnet),
                        bot.pickUp(garnet),
                        bot.drop(carried("Round Shield")),
                        bot.recall());

        assertThat(actions).allMatch(Action::succeeds);
        assertThat(carried("Apple").stackSize()).isEqualTo(11);
    }

    @Test
    void refusalsComeInWords() {
        assertThat(failure(REFUSED, bot.pickUp(ahead("Huge Ingot", 1)))).contains("encumbered");
        assertThat(failure(REFUSED, bot.drop(carried("Keepsake")))).containsIgnoringCase("attuned");
        assertThat(failure(IMPOSSIBLE, bot.split(carried("Apple"), 0))).contains("1 or more");
        assertThat(failure(IMPOSSIBLE, bot.merge(carried("Apple"), carried("Apple"))))
                .contains("itself");
    }

    @Test
    void stacksSplitMergeAndFall() {
        var apples = carried("Apple");

        var five = bot.split(apples, 5).await();
        var two = bot.split(five, 2, carried("Pack")).await();
        var fallen = bot.drop(apples, 3).await();

        assertThat(two.container()).contains(carried("Pack").guid());
        assertThat(bot.world().distanceTo(fallen.guid())).isPresent();
        assertThat(bot.merge(fallen, 1, two).await().stackSize()).isEqualTo(3);
        assertThat(bot.merge(five, apples).await().stackSize()).isEqualTo(7);
    }

    @Test
    void aThingGoesToItsSlot() {
        var wand = bot.move(carried("Ash Wand"), bot.self(), 7).await();
        assertThat(bot.inventory().get(7)).isEqualTo(wand);

        bot.move(wand, carried("Pack")).await();
        assertThat(bot.world().contents(carried("Pack").guid()).items())
                .extracting(ClientObject::guid)
                .startsWith(wand.guid());
    }

    @Test
    void aFullPackSpillsIntoTheNextAndThenIntoAStack() {
        var arrows = carried("Arrow");
        var pack = carried("Pack");
        int room =
                bot.self().itemCapacity() - bot.world().contents(bot.self().guid()).items().size();
        Stream.generate(() -> bot.split(arrows, 1)).limit(room).toList().forEach(Action::await);

        assertThat(bot.pickUp(ahead("Garnet", 1)).await().container()).contains(pack.guid());

        Stream.generate(() -> bot.split(arrows, 1))
                .limit(pack.itemCapacity() - bot.world().contents(pack.guid()).items().size())
                .toList()
                .forEach(Action::await);
        assertThat(bot.pickUp(ahead("Apple", 1)).await().stackSize()).isEqualTo(13);
        assertThat(failure(IMPOSSIBLE, bot.pickUp(ahead("Steel Axe", 1))))
                .isEqualTo("No pack has room for the Steel Axe.");
        assertThat(failure(IMPOSSIBLE, bot.move(carried("Bronze Sword"), pack)))
                .contains("no room");
        assertThat(failure(IMPOSSIBLE, bot.wield(carried("Yew Bow")))).contains("Bronze Sword");
    }

    @Test
    void giftsReachAnotherPlayer() {
        var friend = world.connect();
        bot.waitUntil(now -> now.object(friend.self().guid()).isPresent(), Duration.ofSeconds(10));
        int before = friend.inventory().size();

        bot.give(carried("Apple"), 5, friend.self()).await();
        var after = bot.give(carried("Ash Wand"), friend.self()).await();

        assertThat(after.inventory()).extracting(ClientObject::name).doesNotContain("Ash Wand");
        assertThat(carried("Apple").stackSize()).isEqualTo(7);
        assertThat(
                        friend.waitUntil(
                                now -> now.inventory().size() == before + 2,
                                Duration.ofSeconds(10)))
                .isTrue();
    }

    @Test
    void salvagingGivesABagOfTheMaterial() {
        var dagger = bot.pickUp(ahead("Iron Dagger", 1)).await();

        var bags = bot.salvage(List.of(dagger)).await();

        assertThat(bags)
                .singleElement()
                .satisfies(bag ->
                        assertThat(bag.get(IntProperty.MATERIAL_TYPE))
                                .hasValue(Material.IRON.value()));
        assertThat(failure(IMPOSSIBLE, bot.salvage(List.of(carried("Apple")))))
                .contains("material");
    }

    @Test
    void aSilentServerEndsInATimeoutAndPlayGoesOn() {
        world.blackOut(Duration.ofSeconds(35));

        assertThat(failure(Reason.TIMED_OUT, bot.drop(carried("Ust")))).contains("to drop the Ust");

        bot.sleep(Duration.ofSeconds(10));
        assertThat(bot.drop(carried("Ash Wand")).succeeds()).isTrue();
    }
}
