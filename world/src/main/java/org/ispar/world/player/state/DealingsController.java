package org.ispar.world.player.state;

import java.util.ArrayList;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.inventory.CloseContainer;
import org.ispar.protocol.message.player.ConfirmationDone;
import org.ispar.protocol.message.player.ConfirmationRequest;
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
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.world.events.outbox.PlayerEvents;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.player.Confirmation;
import org.ispar.world.turn.ChangeContext;
import org.jspecify.annotations.Nullable;

/** Follows the open container, the shop, the trade and the server's questions. */
final class DealingsController {
    /** ACE asks one question of each of seven types at a time. Past this, the oldest is dropped. */
    static final int MAX_CONFIRMATIONS = 32;

    private final CurrentPlayer player;
    private final ChangeContext turn;

    DealingsController(CurrentPlayer player, ChangeContext turn) {
        this.player = player;
        this.turn = turn;
    }

    boolean apply(GameEvent event) {
        switch (event) {
            case CloseContainer close -> closeContainer(close.container());
            case VendorShop shop -> set(dealings().withShop(ShopState.of(shop)));
            case TradeRegistered trade -> {
                boolean isOwn = trade.initiator().equals(player.get().guid());
                set(
                        dealings()
                                .withTrade(
                                        TradeState.with(
                                                isOwn ? trade.partner() : trade.initiator())));
            }
            case TradeClosed _ -> set(dealings().withTrade(null));
            case TradeItemAdded added ->
                    changeTrade(trade ->
                            trade.adding(added.item(), added.side().equals(TradeSide.SELF)));
            case TradeItemRemoved removed -> changeTrade(trade -> trade.without(removed.item()));
            case TradeFailed failed -> changeTrade(trade -> trade.without(failed.item()));
            case TradeAccepted accepted ->
                    changeTrade(trade -> trade.answered(accepted.player(), true));
            case TradeDeclined declined ->
                    changeTrade(trade -> trade.answered(declined.player(), false));
            case TradeAcceptanceCleared _ -> changeTrade(TradeState::unaccepted);
            case TradeReset _ -> changeTrade(trade -> TradeState.with(trade.partner()));
            case ConfirmationRequest request ->
                    ask(new Question(request.type(), request.context(), request.text()));
            case ConfirmationDone done -> {
                var question = settle(done.type(), done.context());
                if (question != null) {
                    turn.emit(world -> new PlayerEvents.Expired(world, question));
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    void openContainer(ObjectGuid container) {
        set(dealings().withContainer(container));
    }

    void closeShop() {
        if (dealings().shop() != null) {
            set(dealings().withShop(null));
        }
    }

    /** Closes what has gone, and a pack on the ground that has been picked up. */
    void objectChanged(ObjectGuid guid, ObjectIndex index) {
        var shop = dealings().shop();
        if (shop != null && shop.vendor().equals(guid) && index.described(guid) == null) {
            closeShop();
        }
        if (guid.equals(dealings().container())
                && (index.described(guid) == null || !index.placeOf(guid).holder().isNone())) {
            closeContainer(guid);
        }
    }

    /** Takes a question off the list, and gives it if it was there. */
    @Nullable Confirmation settle(ConfirmationType type, int context) {
        for (var question : dealings().confirmations()) {
            if (question.type().equals(type) && Question.contextOf(question) == context) {
                var rest = new ArrayList<>(dealings().confirmations());
                rest.remove(question);
                set(dealings().withConfirmations(rest));
                return question;
            }
        }
        return null;
    }

    private void ask(Question question) {
        settle(question.type(), Question.contextOf(question));
        var waiting = new ArrayList<>(dealings().confirmations());
        if (waiting.size() == MAX_CONFIRMATIONS) {
            waiting.removeFirst();
        }
        waiting.add(question);
        set(dealings().withConfirmations(waiting));
        turn.emit(world -> new PlayerEvents.Asked(world, question));
    }

    private void closeContainer(ObjectGuid container) {
        if (container.equals(dealings().container())) {
            set(dealings().withContainer(ObjectGuid.NONE));
        }
    }

    private void changeTrade(UnaryOperator<TradeState> change) {
        var trade = dealings().trade();
        if (trade != null) {
            set(dealings().withTrade(change.apply(trade)));
        }
    }

    private Dealings dealings() {
        return player.get().dealings();
    }

    private void set(Dealings dealings) {
        player.set(player.get().with(dealings));
    }
}
