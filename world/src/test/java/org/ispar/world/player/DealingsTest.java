package org.ispar.world.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PACK;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.STRANGER;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.gem;
import static org.ispar.world.testing.Item.pack;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.terms.TradeEnd;
import org.ispar.protocol.message.fellowship.FellowBuilder;
import org.ispar.protocol.message.fellowship.FellowChange;
import org.ispar.protocol.message.fellowship.FellowDismissed;
import org.ispar.protocol.message.fellowship.FellowQuit;
import org.ispar.protocol.message.fellowship.FellowUpdate;
import org.ispar.protocol.message.fellowship.FellowshipDataBuilder;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.protocol.message.player.ConfirmationDone;
import org.ispar.protocol.message.player.ConfirmationRequest;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.protocol.message.social.FriendsChange;
import org.ispar.protocol.message.social.FriendsUpdate;
import org.ispar.protocol.message.trade.TradeAcceptanceCleared;
import org.ispar.protocol.message.trade.TradeAccepted;
import org.ispar.protocol.message.trade.TradeClosed;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeReset;
import org.ispar.protocol.message.trade.TradeSide;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.protocol.message.vendor.Ware;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.events.ConfirmationExpired;
import org.ispar.world.events.FellowshipChanged;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.events.TradeChanged;
import org.ispar.world.player.confirmations.Question;
import org.junit.jupiter.api.Test;

class DealingsTest {
    @Test
    void aTradeFollowsBothSidesAndAnyChangeVoidsAcceptance() {
        var world = worldWith(sword().in(PLAYER), new TradeRegistered(STRANGER, PLAYER, 0));

        world.hear(new TradeItemAdded(SWORD, TradeSide.SELF, 0), new TradeAccepted(STRANGER));
        assertThat(world.player().trade().orElseThrow())
                .extracting(
                        Trade::partner,
                        Trade::offered,
                        Trade::isAccepted,
                        Trade::isAcceptedByPartner)
                .containsExactly(STRANGER, List.of(SWORD), false, true);

        world.hear(new TradeItemAdded(GEM, TradeSide.PARTNER, 0));
        assertThat(world.player().trade().orElseThrow())
                .extracting(Trade::partnerOffered, Trade::isAcceptedByPartner)
                .containsExactly(List.of(GEM), false);
        assertThat(world.hear(new TradeClosed(TradeEnd.NORMAL)).events(TradeChanged.class))
                .hasSize(4)
                .last()
                .extracting(TradeChanged::after)
                .isEqualTo(Optional.empty());
    }

    @Test
    void aFailedExchangeEmptiesBothOffers() {
        var world = worldWith(sword().in(PLAYER), new TradeRegistered(STRANGER, PLAYER, 0));
        world.hear(
                new TradeItemAdded(SWORD, TradeSide.SELF, 0),
                new TradeItemAdded(GEM, TradeSide.PARTNER, 0),
                new TradeAccepted(PLAYER),
                new TradeAccepted(STRANGER),
                new TradeAcceptanceCleared());

        assertThat(world.player().trade().orElseThrow())
                .extracting(Trade::offered, Trade::partnerOffered, Trade::isAccepted)
                .containsExactly(List.of(), List.of(), false);
    }

    @Test
    void whatThePartnerOffersIsKeptAtAnyDepthUntilTheTradeIsReset() {
        var world =
                worldWith(
                        new TradeRegistered(PLAYER, STRANGER, 0),
                        new TradeItemAdded(PACK, TradeSide.PARTNER, 0),
                        pack().in(STRANGER),
                        gem().in(PACK));

        assertThat(world.pass(100).now().objects()).hasSize(3);
        assertThat(world.hear(new TradeReset(STRANGER)).pass(30).now().objects()).hasSize(1);
    }

    @Test
    void aVendorsWaresBelongToTheShopAndArePricedAsTheServerDoes() {
        var wares =
                List.of(
                        new Ware(Ware.UNLIMITED, APPLE, apple().weenie()),
                        new Ware(1, GEM, gem().weenie()));
        var listing =
                new VendorShop(
                        RAT,
                        ItemType.WEAPON,
                        0,
                        1000,
                        true,
                        0.9f,
                        1.35f,
                        new WeenieClassId(0),
                        0,
                        "",
                        wares);
        var world = worldWith(rat(), sword().in(PLAYER)).hear(listing);

        var shop = world.onlyEvent(ShopChanged.class).shop().orElseThrow();

        assertThat(world.now().object(APPLE)).isEmpty();
        assertThat(shop.wares())
                .extracting(ware -> ware.item().name(), Shop.Ware::stock)
                .containsExactly(
                        tuple("Apple", OptionalInt.empty()), tuple("Gem", OptionalInt.of(1)));
        assertThat(shop.wares().getFirst().price(1)).isEqualTo(7);
        assertThat(shop.wares().getFirst().price(103)).isEqualTo(675 + 21);
        assertThat(shop.offerFor(world.object(SWORD))).hasValue(180);
        assertThat(shop.offerFor(shop.wares().getFirst().item())).isEmpty();
        assertThat(world.hear(deleted(RAT)).player().shop()).isEmpty();
    }

    @Test
    void aQuestionWaitsUntilItIsAnsweredOrWithdrawn() {
        var world =
                worldWith()
                        .hear(
                                new ConfirmationRequest(ConfirmationType.FELLOWSHIP, 1, "Corwin"),
                                new ConfirmationRequest(ConfirmationType.YES_NO, 2, "Sure?"));
        assertThat(world.events(ConfirmationAsked.class)).hasSize(2);

        world.send(new ConfirmationResponse(ConfirmationType.FELLOWSHIP, 1, true));
        assertThat(world.player().confirmations())
                .extracting(Confirmation::text)
                .containsExactly("Sure?");

        world.hear(
                new ConfirmationDone(ConfirmationType.FELLOWSHIP, 1),
                new ConfirmationDone(ConfirmationType.YES_NO, 2));
        assertThat(world.player().confirmations()).isEmpty();
        assertThat(Question.contextOf(world.onlyEvent(ConfirmationExpired.class).confirmation()))
                .isEqualTo(2);
    }

    @Test
    void aFellowshipFollowsItsMembersUntilThePlayerLeaves() {
        var members = Table.of(16, Map.of(PLAYER, new FellowBuilder().name("Brenna").build()));
        var world =
                worldWith(
                        new FellowshipUpdate(
                                new FellowshipDataBuilder()
                                        .name("Rats")
                                        .leader(PLAYER)
                                        .members(members)
                                        .departed(Table.of(32, Map.of()))
                                        .build()));

        world.hear(
                new FellowUpdate(
                        STRANGER,
                        new FellowBuilder().name("Corwin").health(9).maxHealth(30).build(),
                        FellowChange.FULL));
        assertThat(world.player().fellowship().orElseThrow().members().getLast())
                .extracting(
                        member -> member.vital(Vital.HEALTH),
                        member -> member.vital(Vital.MAX_HEALTH))
                .containsExactly(9, 30);

        assertThat(
                        world.hear(new FellowDismissed(STRANGER))
                                .player()
                                .fellowship()
                                .orElseThrow()
                                .members())
                .hasSize(1);
        assertThat(world.hear(new FellowQuit(PLAYER)).player().fellowship()).isEmpty();
        assertThat(world.events(FellowshipChanged.class)).hasSize(3);
    }

    @Test
    void friendsAreAddedChangedAndRemoved() {
        var world =
                worldWith(
                        friend(false, FriendsChange.ADDED),
                        friend(true, FriendsChange.STATUS_CHANGED));

        assertThat(world.player().friends())
                .extracting(Friend::name, Friend::isOnline)
                .containsExactly(tuple("Corwin", true));
        assertThat(world.hear(friend(true, FriendsChange.REMOVED)).player().friends()).isEmpty();
    }

    private static FriendsUpdate friend(boolean online, FriendsChange change) {
        return new FriendsUpdate(
                List.of(
                        new FriendsUpdate.Friend(
                                STRANGER, online, false, "Corwin", List.of(), List.of())),
                change);
    }
}
