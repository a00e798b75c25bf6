package org.ispar.client.bot;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.ispar.client.Action;
import org.ispar.client.abilities.Trading;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.social.Remark;
import org.ispar.client.social.Request;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.trade.AcceptTrade;
import org.ispar.protocol.message.trade.AddToTrade;
import org.ispar.protocol.message.trade.CloseTrade;
import org.ispar.protocol.message.trade.DeclineTrade;
import org.ispar.protocol.message.trade.OpenTrade;
import org.ispar.protocol.message.trade.ResetTrade;
import org.ispar.protocol.message.trade.TradeAcceptanceCleared;
import org.ispar.protocol.message.trade.TradeAccepted;
import org.ispar.protocol.message.trade.TradeClosed;
import org.ispar.protocol.message.trade.TradeDeclined;
import org.ispar.protocol.message.trade.TradeReset;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Trade;

interface TradeActions extends Trading, Asking, BodyActions {
    /** ACE gives up on the walk after 15 s. */
    Duration OPENING_TIMEOUT = Duration.ofSeconds(20);

    /**
     * ACE tells the partner of an offer a tick late. An acceptance that overtook it would look
     * withdrawn there.
     */
    Duration OFFER_DELAY = Duration.ofMillis(250);

    /** How long ACE takes to move the things. */
    Duration EXCHANGE = Duration.ofMillis(500);

    @Override
    default Action<Trade> openTrade(ClientObject partner) {
        return perform(actor -> {
            var task = actor.task();
            var guid = Checks.otherPlayer(task.world(), partner);
            var open = task.world().player().trade();
            if (open.isPresent()) {
                Checks.require(
                        open.get().partner().equals(guid), "You are trading with someone else.");
                return CompletableFuture.completedFuture(open.get());
            }
            return actor.approach(partner, Actor.NEAR_METRES)
                    .thenCompose(_ ->
                            ask(
                                            task,
                                            new OpenTrade(guid),
                                            "opening the trade",
                                            WeenieError.TRADE_IGNORING_REQUESTS,
                                            WeenieError.TRADE_SQUELCHED,
                                            WeenieError.TRADE_MAX_DISTANCE_EXCEEDED,
                                            WeenieError.TRADE_ALREADY_TRADING,
                                            WeenieError.TRADE_BUSY,
                                            WeenieError.TRADE_NON_COMBAT_MODE,
                                            WeenieError.YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE)
                                    .eventually(
                                            OPENING_TIMEOUT,
                                            line -> line.contains("trade negotiations"),
                                            world ->
                                                    world.player()
                                                            .trade()
                                                            .filter(trade ->
                                                                    trade.partner().equals(guid))
                                                            .isPresent()))
                    .thenApply(TradeActions::tradeIn);
        });
    }

    @Override
    default Action<WorldSnapshot> offer(ClientObject item) {
        return act(
                Lane.BODY,
                task -> {
                    var offered = tradeIn(task.world()).offered();
                    var guid = Checks.carried(task.world(), item);
                    return offered.contains(guid)
                            ? task.done()
                            : ask(
                                            task,
                                            new AddToTrade(guid, offered.size()),
                                            "the offer",
                                            WeenieError.TRADE_CLOSED)
                                    .until(world ->
                                            world.player()
                                                    .trade()
                                                    .filter(trade -> trade.offered().contains(guid))
                                                    .isPresent());
                });
    }

    @Override
    default Action<WorldSnapshot> acceptTrade() {
        var seen = session().world().player().trade();
        return act(
                Lane.BODY,
                task -> {
                    var _ = tradeIn(task.world());
                    var rest = OFFER_DELAY.minus(session().conversation().sinceOffer());
                    return (rest.isPositive() ? task.pause(rest) : task.done())
                            .thenCompose(_ -> accept(task, seen));
                });
    }

    @Override
    default Action<WorldSnapshot> declineTrade() {
        return act(
                Lane.BODY,
                task -> {
                    var partner = tradeIn(task.world()).partner();
                    return ask(task, new DeclineTrade(), "declining the trade")
                            .heard(news ->
                                    news instanceof TradeDeclined declined
                                            && !declined.player().equals(partner));
                });
    }

    @Override
    default Action<WorldSnapshot> resetTrade() {
        return act(
                Lane.BODY,
                task -> {
                    var _ = tradeIn(task.world());
                    return ask(task, new ResetTrade(), "clearing the trade")
                            .heard(TradeReset.class::isInstance);
                });
    }

    @Override
    default Action<WorldSnapshot> closeTrade() {
        // ACE ignores the request while things are changing hands.
        return act(
                Lane.BODY,
                task ->
                        close(task)
                                .exceptionallyCompose(failure ->
                                        Actor.isRefusal(failure)
                                                ? task.pause(EXCHANGE).thenCompose(_ -> close(task))
                                                : CompletableFuture.failedFuture(failure)));
    }

    private CompletableFuture<WorldSnapshot> close(Task task) {
        return task.world().player().trade().isEmpty()
                ? task.done()
                : ask(task, new CloseTrade(), "closing the trade")
                        .heard(TradeClosed.class::isInstance);
    }

    private CompletableFuture<WorldSnapshot> accept(Task task, Optional<Trade> seen) {
        var trade = tradeIn(task.world());
        Checks.require(isStill(seen, trade), "The partner's offer has changed.");
        var start = session().conversation().trade();
        return ask(
                        task,
                        new AcceptTrade(
                                trade.partner(),
                                start.stamp(),
                                0,
                                start.initiator(),
                                true,
                                false,
                                null,
                                null),
                        "accepting the trade",
                        WeenieError.TRADE_CLOSED)
                .heard(news ->
                        news instanceof TradeAccepted accepted
                                && !accepted.player().equals(trade.partner()))
                .thenCompose(world ->
                        world.player().trade().filter(Trade::isAcceptedByPartner).isPresent()
                                ? exchange(task)
                                : task.done());
    }

    /** Both have accepted. The table is cleared once the things have arrived. */
    private static CompletableFuture<WorldSnapshot> exchange(Task task) {
        var failure = new Remark("The trade was not completed.", null);
        var last = new AtomicReference<>(failure);
        return task.expect(
                "the exchange",
                Request.TIMEOUT,
                news -> {
                    var remark = Remark.in(news);
                    boolean complete = WeenieError.TRADE_COMPLETE.equals(last.get().error());
                    if (remark != null && !complete) {
                        last.set(remark);
                    } else if (news instanceof TradeAcceptanceCleared) {
                        // ACE has also forgotten both offers, which only a reset shows to either
                        // side.
                        task.send(new ResetTrade());
                        throw last.get().asRefusal();
                    } else if (news instanceof TradeReset
                            || news instanceof TradeClosed
                            || news instanceof TradeDeclined) {
                        if (!complete) {
                            throw failure.asRefusal();
                        }
                        return task.world();
                    }
                    return null;
                });
    }

    private static boolean isStill(Optional<Trade> seen, Trade now) {
        return seen.map(then ->
                        then.partner().equals(now.partner())
                                && then.partnerOffered().equals(now.partnerOffered()))
                .orElse(now.partnerOffered().isEmpty());
    }

    private static Trade tradeIn(WorldSnapshot world) {
        return world.player().trade().orElseThrow(() -> Checks.impossible("No trade is open."));
    }
}
