package org.ispar.window.panels.base;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.client.action.Task;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Interpreter;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.view.Formats;
import org.jspecify.annotations.Nullable;

/**
 * How panels act. Nothing here blocks: an action's end comes back on the panels' thread, and a
 * failure is told to the player.
 */
public final class PanelActions {
    private final Executor panelThread;
    private final Executor background;
    private final List<Consumer<String>> complaints = new ArrayList<>();
    private final AtomicInteger revision = new AtomicInteger();
    private volatile @Nullable ShownSession source;
    private final Orders orders = new Orders();
    private final Cautions cautions = new Cautions(this);
    private final SpellChoice spells = new SpellChoice(this);

    /**
     * With nothing to show yet.
     *
     * @param panelThread runs work on the panels' thread
     * @param background runs work that blocks
     */
    public PanelActions(Executor panelThread, Executor background) {
        this.panelThread = panelThread;
        this.background = background;
    }

    public void show(@Nullable ShownSession shown) {
        source = shown;
        orders.cancelAll();
        forgetCharacter();
        changed();
    }

    /** A question or a chosen spell must not pass to the next character. */
    public void forgetCharacter() {
        cautions.forget();
        spells.forget();
    }

    public Optional<ShownSession> source() {
        return Optional.ofNullable(source);
    }

    /** Empty while a capture is shown. */
    public Optional<Bot> bot() {
        return source().map(ShownSession::interpreter).map(Interpreter::bot);
    }

    /** Empty while a capture is shown. */
    public Optional<HuntControl> hunting() {
        return source().map(ShownSession::hunting);
    }

    /** Ends the hunt, if there is one, since the player is about to move the character. */
    public void takeControl() {
        hunting().ifPresent(HuntControl::giveWay);
    }

    /** Has every panel asked for its view again. Any thread may call it. */
    public void changed() {
        revision.incrementAndGet();
    }

    public int revision() {
        return revision.get();
    }

    public void onComplaint(Consumer<String> listener) {
        complaints.add(listener);
    }

    /** Tells the player why something didn't happen. */
    public void complain(String reason) {
        var sentence = Formats.sentence(reason);
        complaints.forEach(listener -> listener.accept(sentence));
        changed();
    }

    public void select(ObjectGuid guid) {
        source().ifPresent(shown -> shown.selector().accept(guid));
    }

    public Orders orders() {
        return orders;
    }

    public SpellChoice spells() {
        return spells;
    }

    public Cautions cautions() {
        return cautions;
    }

    /**
     * Starts something that keeps the character busy, in place of whatever it was doing or had yet
     * to do.
     */
    public void act(Function<Bot, Action<?>> action) {
        act(action, _ -> {});
    }

    /** The same, and then hears whether it worked. */
    public void act(Function<Bot, Action<?>> action, Consumer<Boolean> ended) {
        order(Orders.Kind.DEED, "Busy", action, ended);
    }

    /** The same, under a name that is shown until it ends, such as "Casting Heal Self I". */
    public void act(String name, Function<Bot, Action<?>> action) {
        order(Orders.Kind.DEED, name, action, _ -> {});
    }

    /** Starts a fight, or going to something, which running off will end. */
    public void pursue(String name, Function<Bot, Action<?>> action) {
        takeControl();
        order(Orders.Kind.PURSUIT, name, action, _ -> {});
    }

    /** Starts an order of any kind, and then hears whether it worked. */
    public void order(
            Orders.Kind kind,
            String name,
            Function<Bot, Action<?>> action,
            Consumer<Boolean> ended) {
        start(
                bot -> orders.add(kind, name, action.apply(bot)),
                _ -> ended.accept(true),
                () -> ended.accept(false));
        changed();
    }

    /** Starts something that can be done in the middle of a fight. */
    public void ask(Function<Bot, Action<?>> action) {
        start(action, _ -> {}, () -> {});
    }

    /** The same, and then hears its result. */
    public <T> void ask(Function<Bot, Action<T>> action, Consumer<T> result) {
        start(action, result, () -> {});
    }

    /** Starts something that the player didn't ask for, so its failure is no news. */
    public void quietly(Function<Bot, Action<?>> action) {
        bot().filter(Bot::isConnected)
                .ifPresent(bot -> {
                    var _ = action.apply(bot);
                });
    }

    /** Does work that blocks, then hands its result to the panels' thread. */
    public <T> void compute(Supplier<T> work, Consumer<T> result) {
        compute(work, result, () -> {});
    }

    /** The same, and hears if the work threw, which the player is told. */
    public <T> void compute(Supplier<T> work, Consumer<T> result, Runnable failed) {
        background.execute(() -> {
            try {
                var value = work.get();
                post(() -> result.accept(value));
            } catch (RuntimeException e) {
                post(() -> {
                    explain(e);
                    failed.run();
                });
            }
        });
    }

    /** Runs work on the panels' thread. Any thread may call it. */
    public void post(Runnable work) {
        panelThread.execute(() -> {
            work.run();
            changed();
        });
    }

    private <T> void start(
            Function<Bot, ? extends Action<? extends T>> request,
            Consumer<T> done,
            Runnable failed) {
        try {
            var action =
                    request.apply(
                            bot().orElseThrow(() ->
                                    new ActionException(
                                            ActionException.Reason.IMPOSSIBLE,
                                            "This is a recording: it can only be watched.")));
            var _ =
                    action.toFuture()
                            .whenComplete((result, failure) ->
                                    post(() -> {
                                        if (failure == null) {
                                            done.accept(result);
                                        } else {
                                            explain(failure);
                                            failed.run();
                                        }
                                    }));

        } catch (ActionException
                | ConnectionException
                | CommandException
                | IllegalArgumentException e) {
            explain(e);
            failed.run();
        }
    }

    private void explain(Throwable failure) {
        var cause = Task.causeOf(failure);
        boolean isCancelled =
                cause instanceof CancellationException
                        || (cause instanceof ActionException refusal
                                && refusal.reason() == ActionException.Reason.CANCELLED);
        if (!isCancelled) {
            complain(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        }
    }
}
