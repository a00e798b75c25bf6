package org.ispar.world.player.trade;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.trade.TradeAcceptanceCleared;
import org.ispar.protocol.message.trade.TradeAccepted;
import org.ispar.protocol.message.trade.TradeClosed;
import org.ispar.protocol.message.trade.TradeDeclined;
import org.ispar.protocol.message.trade.TradeFailed;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeItemRemoved;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeReset;
import org.ispar.protocol.message.trade.TradeSide;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.TradeChanged;
import org.ispar.world.player.Trade;
import org.ispar.world.store.GuidList;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;
import org.jspecify.annotations.Nullable;

/** Follows what each side of a trade offers, and who has accepted. */
public final class TradeSubject implements Subject {

    public static final StateKey<Optional<TradeState>> TRADE = new StateKey<>(Optional.empty());

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case TradeRegistered trade -> {
                boolean isOwn = trade.initiator().equals(context.player());
                set(TradeState.with(isOwn ? trade.partner() : trade.initiator()), context);
            }
            case TradeClosed _ -> set(null, context);
            case TradeItemAdded added ->
                    change(
                            trade ->
                                    trade.adding(added.item(), added.side().equals(TradeSide.SELF)),
                            context);
            case TradeItemRemoved removed ->
                    change(trade -> trade.without(removed.item()), context);
            case TradeFailed failed -> change(trade -> trade.without(failed.item()), context);
            case TradeAccepted accepted ->
                    change(trade -> trade.answered(accepted.player(), true), context);
            case TradeDeclined declined ->
                    change(trade -> trade.answered(declined.player(), false), context);
            case TradeAcceptanceCleared _ -> change(TradeSubject::cleared, context);
            case TradeReset _ -> change(trade -> TradeState.with(trade.partner()), context);
            default -> {}
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(TRADE).equals(after.get(TRADE))) {
            context.emit(world ->
                    new TradeChangedEvent(world, before.player().trade(), world.player().trade()));
        }
    }

    @Override
    public boolean keeps(ObjectGuid guid, SubjectContext context) {
        for (var item : partnerOffered(context)) {
            if (item.equals(guid) || context.objects().isUnder(guid, item)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(TRADE).ifPresent(trade -> retell(trade, out));
    }

    private static void retell(TradeState trade, RetoldMessages out) {
        out.event(new TradeRegistered(out.player(), trade.partner(), 0));
        trade.offered().forEach(item -> out.event(new TradeItemAdded(item, TradeSide.SELF, 0)));
        trade.partnerOffered()
                .forEach(item -> out.event(new TradeItemAdded(item, TradeSide.PARTNER, 0)));
        if (trade.isAccepted()) {
            out.event(new TradeAccepted(out.player()));
        }
        if (trade.isAcceptedByPartner()) {
            out.event(new TradeAccepted(trade.partner()));
        }
    }

    /**
     * Once both have accepted it means a failed exchange, whose offers ACE forgets without a word.
     */
    private static TradeState cleared(TradeState trade) {
        return trade.isAccepted() && trade.isAcceptedByPartner()
                ? TradeState.with(trade.partner())
                : trade.unaccepted();
    }

    private static void change(UnaryOperator<TradeState> change, SubjectContext context) {
        context.get(TRADE).ifPresent(trade -> set(change.apply(trade), context));
    }

    private static void set(@Nullable TradeState trade, SubjectContext context) {
        partnerOffered(context).forEach(context::reconsider);
        context.set(TRADE, Optional.ofNullable(trade));
        partnerOffered(context).forEach(context::reconsider);
    }

    private static GuidList partnerOffered(SubjectContext context) {
        return context.get(TRADE).map(TradeState::partnerOffered).orElse(GuidList.EMPTY);
    }

    private record TradeChangedEvent(
            WorldSnapshot world, Optional<Trade> before, Optional<Trade> after)
            implements TradeChanged {}
}
