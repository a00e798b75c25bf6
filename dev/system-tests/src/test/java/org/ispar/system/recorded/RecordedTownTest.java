package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.client.bot.LiveBot;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;
import org.junit.jupiter.api.Test;

/** Each request of the visit to town that was recorded with ACE. */
class RecordedTownTest {
    private static final int VENDOR = 0x7A9B4002;
    private static final int CHEST = 0x7A9B4003;
    private static final int STRONGBOX = 0x7A9B4004;
    private static final int DOOR = 0x7A9B4005;
    private static final int LIFESTONE = 0x7A9B4006;
    private static final int PORTAL = 0x7A9B4007;
    private static final int BOW = 0x80000005;
    private static final int WAND = 0x80000007;
    private static final int KEY = 0x8000000D;

    private final RecordedAce ace = RecordedAce.playing("town");
    private final LiveBot bot = ace.bot();

    @Test
    void aShopOpensAndDeals() {
        ace.ignoringMerges();
        var shop =
                ace.does(
                        "use the vendor from afar and follow the server's move-to",
                        () -> bot.openShop(ace.thing(VENDOR)));

        var bought = ace.does("buy three apples", () -> bot.buy(ware(shop, "Apple"), 3));
        var refusal =
                ace.isRefused("buy an anvil (refused)", () -> bot.buy(ware(shop, "Anvil"), 1));
        long offer = shop.offerFor(ace.thing(BOW)).orElseThrow();
        long paid = ace.does("sell the bow", () -> bot.sell(ace.thing(BOW)));

        assertThat(bought).extracting(ClientObject::stackSize).containsExactly(3);
        assertThat(refusal).hasMessageContaining("encumbered");
        assertThat(paid).isPositive().isEqualTo(offer);
    }

    @Test
    void aDoorOpensAndALockedChestOnlyRattles() {
        assertThat(ace.does("open the door", () -> bot.open(ace.thing(DOOR)))).isEmpty();
        assertThat(
                        ace.isRefused(
                                "open a locked chest (refused)",
                                () -> bot.open(ace.thing(STRONGBOX))))
                .hasMessage("The Strongbox is locked.");
        var key = ace.thing(KEY);
        assertThat(
                        ace.does("unlock it", () -> bot.useOn(key, ace.thing(STRONGBOX)))
                                .object(key.guid()))
                .isEmpty();
    }

    @Test
    void aChestGivesAndTakes() {
        var chest = ace.thing(CHEST);

        assertThat(ace.does("open a chest", () -> bot.open(chest))).hasSize(3);
        assertThat(
                        ace.does("take from the chest", () -> bot.pickUp(ace.thing(0x80000013)))
                                .container())
                .contains(bot.self().guid());
        assertThat(
                        ace.does(
                                        "put the wand in the chest",
                                        () -> bot.move(ace.thing(WAND), chest))
                                .container())
                .contains(chest.guid());
        assertThat(
                        ace.does("close the chest by using it", () -> bot.use(chest))
                                .player()
                                .openContainer())
                .isEmpty();
    }

    @Test
    void aPortalAndARecallEndOnArrival() {
        ace.does("bind to the lifestone", () -> bot.use(ace.thing(LIFESTONE)));

        var outpost = ace.does("take the portal", 1, () -> bot.use(ace.thing(PORTAL)));
        var village = ace.does("recall to the lifestone", 1, bot::recall);

        assertThat(landblock(outpost)).isEqualTo(0x7D64);
        assertThat(outpost.within(100, Filters.any())).isNotEmpty();
        assertThat(landblock(village)).isEqualTo(0xA9B4);
    }

    private static int landblock(WorldSnapshot world) {
        return world.position(world.player().guid()).orElseThrow().cell().value() >>> 16;
    }

    private static Shop.Ware ware(Shop shop, String name) {
        return shop.wares().stream()
                .filter(ware -> ware.item().name().contains(name))
                .findFirst()
                .orElseThrow();
    }
}
