package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.player.Trade;
import org.junit.jupiter.api.Test;

class TradeTest extends Pair {
    @Test
    void thingsChangeHandsWhenTheSecondAccepts() {
        var guide = carried(ann, "Guide");
        var bow = carried(bob, "Bow");
        ann.openTrade(seen(ann, "Bob")).await();
        ann.offer(guide).await();
        bob.offer(bow).await();
        world.advance(MOMENT);

        assertThat(ann.acceptTrade().await().isCarried(guide.guid())).isTrue();
        assertThat(bob.acceptTrade().await().isCarried(guide.guid())).isTrue();
        bob.closeTrade().await();
        world.advance(MOMENT);

        assertThat(ann.world().isCarried(bow.guid())).isTrue();
        assertThat(ann.world().player().trade()).isEmpty();
        assertThat(world.differences(ann)).isEmpty();
        assertThat(world.differences(bob)).isEmpty();
    }

    @Test
    void anAcceptanceAndAnOfferCanBeTakenBack() {
        ann.openTrade(seen(ann, "Bob")).await();
        ann.offer(carried(ann, "Guide")).await();
        ann.acceptTrade().await();

        assertThat(ann.declineTrade().await().player().trade().orElseThrow().isAccepted())
                .isFalse();
        assertThat(ann.resetTrade().await().player().trade().orElseThrow().offered()).isEmpty();
    }

    @Test
    void anOfferThatChangedWhileAcceptanceWaitedItsTurnIsNotAccepted() {
        ann.openTrade(seen(ann, "Bob")).await();
        bob.offer(carried(bob, "Bow")).await();
        world.advance(MOMENT);
        var _ = ann.use(carried(ann, "Bread"));
        var acceptance = ann.acceptTrade();

        bob.resetTrade().await();

        assertThat(failure(IMPOSSIBLE, acceptance)).hasMessageContaining("changed");
    }

    @Test
    void anAcceptanceRightAfterAnOfferStandsAndTheTradeClosesDuringTheExchange() {
        var guide = carried(ann, "Guide");
        ann.openTrade(seen(ann, "Bob")).await();
        var _ = ann.offer(guide);
        var _ = ann.acceptTrade();
        assertThat(
                        bob.waitUntil(
                                now ->
                                        now.player()
                                                .trade()
                                                .filter(Trade::isAcceptedByPartner)
                                                .isPresent(),
                                MOMENT))
                .isTrue();

        var exchange = bob.acceptTrade();
        assertThat(ann.waitUntil(now -> !now.isCarried(guide.guid()), MOMENT)).isTrue();

        assertThat(ann.closeTrade().await().player().trade()).isEmpty();
        assertThat(exchange.await().isCarried(guide.guid())).isTrue();
    }

    @Test
    void refusalsComeInWords() {
        assertThat(failure(IMPOSSIBLE, ann.acceptTrade())).hasMessage("No trade is open.");
        assertThat(failure(IMPOSSIBLE, ann.openTrade(seen(ann, "Ann"))))
                .hasMessageContaining("not another player");
        bob.setOption(CharacterOption.IGNORE_ALL_TRADE_REQUESTS, true).await();
        world.advance(MOMENT);
        assertThat(failure(REFUSED, ann.openTrade(seen(ann, "Bob"))).error())
                .contains(WeenieError.TRADE_IGNORING_REQUESTS);

        bob.openTrade(seen(bob, "Ann")).await();
        assertThat(failure(REFUSED, bob.offer(carried(bob, "Keepsake"))))
                .hasMessageContaining("cannot trade");
    }
}
