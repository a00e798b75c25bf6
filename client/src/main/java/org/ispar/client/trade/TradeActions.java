package org.ispar.client.trade;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.abilities.Trading;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.Task;
import org.ispar.client.action.TaskHost;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.ServerMessage;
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
import org.ispar.protocol.message.trade.TradeFailed;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeReset;
import org.ispar.protocol.message.trade.TradeSide;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Trade;

/** The actions of a trade, and what the server has said of it that an acceptance must repeat. */
public final class TradeActions implements Trading, SessionPart {
    /** ACE gives up on the walk after 15 s. */
    private static final Duration OPENING_TIMEOUT = Duration.ofSeconds(20);

    /**
     * ACE tells the partner of an offer a tick late. An acceptance that overtook it would look
     * withdrawn there.
     */
    private static final Duration OFFER_DELAY = Duration.ofMillis(250);

    /** How long ACE takes to move the things. It ignores the table meanwhile. */
    private static final Duration EXCHANGE = Duration.ofMillis(500);

    private static final Predicate<Remark> NOT_OPENED =
            Phrases.codes(
                            WeenieError.TRADE_IGNORING_REQUESTS,
                            WeenieError.TRADE_SQUELCHED,
                            WeenieError.TRADE_MAX_DISTANCE_EXCEEDED,
                            WeenieError.TRADE_ALREADY_TRADING,
                            WeenieError.TRADE_BUSY,
                            WeenieError.TRADE_NON_COMBAT_MODE,
                            WeenieError.YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE)
                    .or(Phrases.words(".+ trade negotiations"));

    private static final Predicate<Remark> NOT_OFFERED =
            Phrases.words(
                    "You cannot trade that",
                    "You must unsummon your pet before you can trade",
                    "You cannot pick up more than ");

    private static final Predicate<Remark> NOT_COMPLETED =
            Phrases.words(".+ to complete the trade", "Trade confirmation failed");
    private static final Predicate<Remark> COMPLETED = Phrases.codes(WeenieError.TRADE_COMPLETE);

    /** What the partner's doings bring. */
    private static final Predicate<Remark> UNASKED =
            Phrases.codes(
                            WeenieError.TRADE_CLOSED,
                            WeenieError.TRADE_NON_COMBAT_MODE,
                            WeenieError.TRADE_ALREADY_TRADING)
                    .or(
                            Phrases.words(
                                    ".+ (has|have) accepted the offer",
                                    "The items are being traded"))
                    .or(COMPLETED)
                    .or(NOT_COMPLETED);

    private final TaskHost host;
    private final Body body;
    private TradeRegistered start = new TradeRegistered(ObjectGuid.NONE, ObjectGuid.NONE, 0);
    private long offeredNanos;

    public TradeActions(TaskHost host, Body body) {
        this.host = host;
        this.body = body;
        body.tasks().addUnasked(UNASKED);
    }

    @Override
    public void hear(ServerMessage message) {
        switch (SessionPart.unwrapped(message)) {
            case TradeRegistered latest -> {
                start = latest;
                offeredNanos = host.nowNanos();
            }
            case TradeItemAdded added when added.side().equals(TradeSide.SELF) ->
                    offeredNanos = host.nowNanos();
            default -> {}
        }
    }

    @Override
    public Action<Trade> openTrade(ClientObject partner) {
        return body.act(task -> {
            var guid = Checks.otherPlayer(task.world(), partner);
            var open = task.world().player().trade();
            if (open.isPresent()) {
                Checks.require(
                        open.get().partner().equals(guid), "You are trading with someone else.");
                return CompletableFuture.completedFuture(open.get());
            }
            var request =
                    Request.deferred("opening the trade", new OpenTrade(guid), OPENING_TIMEOUT)
                            .doneWhenWorld(shows(trade -> trade.partner().equals(guid)))
                            .refusedBy(NOT_OPENED);
            return task.approach(partner, BodyTask.NEAR_METRES)
                    .thenCompose(_ -> task.task().ask(request))
                    .thenApply(answer -> tradeIn(answer.world()));
        });
    }

    @Override
    public Action<WorldSnapshot> offer(ClientObject item) {
        return inOpenTrade((task, trade) -> {
            var guid = Checks.carried(task.world(), item);
            return trade.offered().contains(guid)
                    ? task.done()
                    : ask(
                            task,
                            Request.immediate(
                                            "the offer",
                                            new AddToTrade(guid, trade.offered().size()))
                                    .doneWhenWorld(shows(now -> now.offered().contains(guid)))
                                    .owning(NOT_OFFERED)
                                    .refusedBy(
                                            TradeFailed.class,
                                            failed -> failed.item().equals(guid),
                                            TradeFailed::error));
        });
    }

    @Override
    public Action<WorldSnapshot> acceptTrade() {
        var seen = host.world().player().trade();
        return inOpenTrade((task, _) -> {
            var rest = OFFER_DELAY.minusNanos(task.nowNanos() - offeredNanos);
            return (rest.isPositive() ? task.pause(rest) : task.done())
                    .thenCompose(_ -> accept(task, seen));
        });
    }

    @Override
    public Action<WorldSnapshot> declineTrade() {
        return inOpenTrade((task, trade) ->
                ask(
                        task,
                        Request.immediate("declining the trade", new DeclineTrade())
                                .doneBy(
                                        TradeDeclined.class,
                                        declined -> !declined.player().equals(trade.partner()))));
    }

    @Override
    public Action<WorldSnapshot> resetTrade() {
        return inOpenTrade((task, _) -> ask(task, reset()));
    }

    @Override
    public Action<WorldSnapshot> closeTrade() {
        return body.tasks()
                .act(
                        Lane.BODY,
                        task ->
                                close(task)
                                        .exceptionallyCompose(failure ->
                                                Failures.is(failure, Reason.REFUSED)
                                                        ? task.pause(EXCHANGE)
                                                                .thenCompose(_ -> close(task))
                                                        : CompletableFuture.failedFuture(failure)));
    }

    private Action<WorldSnapshot> inOpenTrade(
            BiFunction<Task, Trade, CompletableFuture<WorldSnapshot>> steps) {
        return body.tasks().act(Lane.BODY, task -> steps.apply(task, tradeIn(task.world())));
    }

    private CompletableFuture<WorldSnapshot> accept(Task task, Optional<Trade> seen) {
        var trade = tradeIn(task.world());
        Checks.require(isStill(seen, trade), "The partner's offer has changed.");
        var message =
                new AcceptTrade(
                        trade.partner(),
                        start.stamp(),
                        0,
                        start.initiator(),
                        true,
                        false,
                        null,
                        null);
        // ACE confirms an acceptance first, even with no trade open, and only then says how it
        // went.
        var request =
                withExchange(Request.immediate("accepting the trade", message))
                        .doneBy(
                                TradeAccepted.class,
                                accepted -> !accepted.player().equals(trade.partner()))
                        .endingAtFence();
        return task.exchange(request)
                .thenCompose(answer -> {
                    if (!answer.isDone() || answer.world().player().trade().isEmpty()) {
                        return fail(task, answer);
                    }
                    return tradeIn(answer.world()).isAcceptedByPartner()
                            ? exchange(task)
                            : task.done();
                });
    }

    /** Both have accepted. The table is cleared once the things have arrived. */
    private static CompletableFuture<WorldSnapshot> exchange(Task task) {
        var request =
                withExchange(Request.listening("the exchange", EXCHANGE.multipliedBy(4)))
                        .owning(COMPLETED)
                        .watching(TradeReset.class, _ -> true)
                        .doneWhen(answer -> answer.has(COMPLETED) && answer.has(TradeReset.class));
        return task.exchange(request)
                .thenCompose(answer -> answer.has(COMPLETED) ? task.done() : fail(task, answer));
    }

    private static Request withExchange(Request request) {
        return request.owning(NOT_COMPLETED)
                .refusedBy(TradeAcceptanceCleared.class, _ -> true, _ -> WeenieError.NONE)
                .refusedBy(TradeDeclined.class, _ -> true, _ -> WeenieError.NONE);
    }

    /** ACE forgets both offers of a failed exchange, which only a reset shows to either side. */
    private static CompletableFuture<WorldSnapshot> fail(Task task, Answer answer) {
        var refusal = answer.refusal("The trade was not completed.");
        return answer.has(TradeAcceptanceCleared.class)
                ? task.exchange(reset()).thenCompose(_ -> CompletableFuture.failedFuture(refusal))
                : CompletableFuture.failedFuture(refusal);
    }

    private static Request reset() {
        return Request.immediate("clearing the trade", new ResetTrade())
                .doneBy(TradeReset.class)
                .endingAtFence();
    }

    private static CompletableFuture<WorldSnapshot> close(Task task) {
        return task.world().player().trade().isEmpty()
                ? task.done()
                : ask(
                        task,
                        Request.immediate("closing the trade", new CloseTrade())
                                .doneBy(TradeClosed.class));
    }

    private static CompletableFuture<WorldSnapshot> ask(Task task, Request request) {
        return task.ask(request).thenApply(Answer::world);
    }

    private static Predicate<WorldSnapshot> shows(Predicate<Trade> change) {
        return world -> world.player().trade().filter(change).isPresent();
    }

    private static boolean isStill(Optional<Trade> seen, Trade now) {
        return seen.map(then ->
                        then.partner().equals(now.partner())
                                && then.partnerOffered().equals(now.partnerOffered()))
                .orElse(now.partnerOffered().isEmpty());
    }

    private static Trade tradeIn(WorldSnapshot world) {
        return world.player().trade().orElseThrow(() -> Failures.impossible("No trade is open."));
    }
}
