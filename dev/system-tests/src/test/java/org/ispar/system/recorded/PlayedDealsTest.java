package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;
import static org.ispar.system.recorded.RealOutcomesTest.failure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.core.terms.CharacterOption;
import org.ispar.world.Filters;
import org.ispar.world.events.Salvaged;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;
import org.junit.jupiter.api.Test;

/**
 * Deals of several things, another currency, crafting by its chance, and salvaging, as played on
 * ACE.
 */
class PlayedDealsTest {
    private final PlayedSession ace = new PlayedSession("deals");
    private final Bot bot = ace.bot();

    @Test
    void eachEndsAsItDidOnAce() {
        try (ace) {
            dealInPyreals();
            dealInTokens();
            craftAndSalvage();
        }
    }

    private void dealInPyreals() {
        var shop = ace.next().openShop(ace.thing("Test Fletcher")).await();
        var order = new LinkedHashMap<Shop.Ware, Integer>();
        order.put(ware(shop, "Plain Dart"), 20);
        order.put(ware(shop, "Plain Bow"), 1);
        order.put(ware(shop, "Plain Blade"), 2);

        assertThat(bot.buy(order).await())
                .map(ClientObject::stackSize)
                .containsExactlyInAnyOrder(20, 1, 1, 1);
        assertThat(bot.funds(shop)).isEqualTo(2000 - 1148);
        assertThat(failure(REFUSED, ace.next().buy(ware(shop, "Plain Bow"), 90)))
                .contains("encumbered");
        ace.next().wield(ace.thing("Plain Bow")).await();
        assertThat(ace.next().wield(ace.thing("Plain Dart"), 5).await())
                .matches(part -> part.stackSize() == 5 && part.wielder().isPresent());
        var goods =
                ace.next().inventory().stream()
                        .filter(Filters.named("Blade"))
                        .sorted(Comparator.comparing(ClientObject::guid))
                        .collect(Collectors.toList());
        goods.add(ace.thing("Test Mill"));
        assertThat(bot.sell(goods).await()).isEqualTo(432);
        assertThat(bot.inventory()).anyMatch(Filters.named("Mill"));
    }

    private void dealInTokens() {
        var shop = ace.next().openShop(ace.thing("Token Trader")).await();

        assertThat(shop.currencyName()).isEqualTo("Tin Tokens");
        assertThat(bot.funds(shop)).isEqualTo(3);
        assertThat(bot.buy(ware(shop, "Plain Dart"), 2).await())
                .singleElement()
                .matches(darts -> darts.stackSize() == 17);
        assertThat(failure(REFUSED, ace.next().buy(ware(shop, "Plain Dart"), 50)))
                .isEqualTo("That costs 50 Tin Tokens, and you have 1.");
    }

    private void craftAndSalvage() {
        var scrap = ace.thing("Grey Scrap");
        var blade =
                bot.inventory().stream().filter(Filters.named("Blade")).findFirst().orElseThrow();
        var yields = new ArrayList<String>();
        bot.on(Salvaged.class, gain -> yields.add(gain.units() + " " + gain.material()));

        assertThat(failure(IMPOSSIBLE, bot.crafting().craft(scrap, blade, 0.9)))
                .contains("only 38%");
        bot.sleep(Duration.ofSeconds(1));
        assertThat(ace.next().crafting().craft(scrap, blade, 0.01).await()).isEqualTo(1);
        assertThat(
                        ace.next()
                                .world()
                                .player()
                                .option(CharacterOption.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG))
                .isFalse();
        assertThat(bot.salvage(List.of(blade, ace.thing("Plain Kit"))).await()).hasSize(2);
        assertThat(yields).containsExactly("5 STEEL", "3 OAK");
    }

    private static Shop.Ware ware(Shop shop, String name) {
        return shop.wares().stream()
                .filter(ware -> ware.item().name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
