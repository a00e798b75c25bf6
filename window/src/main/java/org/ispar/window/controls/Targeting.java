package org.ispar.window.controls;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/**
 * Selects and uses things, and moves the character, through the bot's actions. It never waits for
 * one. No GL.
 */
public final class Targeting implements KeySteering.Legs {
    /** As far as the radar shows outdoors. */
    private static final double RANGE = 75;

    private final Supplier<Optional<ShownWorld>> shownWorld;
    private final Consumer<String> refusals;

    /** The refusals come on any thread. */
    public Targeting(
            KeyBindings keys,
            Supplier<Optional<ShownWorld>> shownWorld,
            Consumer<String> refusals) {
        this.shownWorld = shownWorld;
        this.refusals = refusals;
        keys.register(
                "select.monster",
                "Nearest monster, then the next",
                () -> selectNext(Filters.monster()),
                "Tab");
        keys.register(
                "select.item",
                "Nearest item or corpse, then the next",
                () -> selectNext(Filters.item().or(Filters.corpse())),
                "T");
        keys.register(
                "select.use",
                "Use the selection",
                () ->
                        shownWorld
                                .get()
                                .flatMap(shown -> shown.world().selection())
                                .ifPresent(thing -> use(thing.guid())),
                "R");
    }

    public void select(ObjectGuid guid) {
        shownWorld.get().ifPresent(shown -> shown.select(guid));
    }

    /**
     * Does what a double click on a thing means: attack a monster, pick up an item, and use
     * anything else.
     */
    public void use(ObjectGuid guid) {
        play(playing ->
                playing.world()
                        .object(guid)
                        .filter(thing -> !guid.equals(playing.world().player().guid()))
                        .ifPresent(thing ->
                                report(
                                        playing.instead(bot -> {
                                            if (Filters.monster().test(thing)) {
                                                return bot.kill(thing);
                                            }
                                            return Filters.item().test(thing)
                                                            && !playing.world().isCarried(guid)
                                                    ? bot.pickUp(thing)
                                                    : bot.use(thing);
                                        }))));
    }

    @Override
    public void steer(Set<MoveKey> held) {
        play(playing -> {
            if (held.contains(MoveKey.FORWARD) || held.contains(MoveKey.BACKWARD)) {
                playing.callOff();
            }
            report(playing.bot().steer(held));
        });
    }

    @Override
    public void jump(double power) {
        play(playing -> report(playing.bot().jump(power)));
    }

    private void selectNext(Predicate<ClientObject> kind) {
        shownWorld
                .get()
                .ifPresent(shown -> {
                    var world = shown.world();
                    var near = world.within(RANGE, kind).stream().map(ClientObject::guid).toList();
                    int selected =
                            world.selection().map(thing -> near.indexOf(thing.guid())).orElse(-1);
                    if (near.isEmpty()) {
                        refusals.accept("There is none near.");
                    } else {
                        shown.select(near.get((selected + 1) % near.size()));
                    }
                });
    }

    private void play(Consumer<LiveView> act) {
        if (shownWorld.get().orElse(null) instanceof LiveView playing
                && playing.world().isInWorld()) {
            act.accept(playing);
        }
    }

    private void report(Action<?> action) {
        var _ =
                action.toFuture()
                        .whenComplete((_, failure) -> {
                            var cause =
                                    failure instanceof CompletionException
                                            ? failure.getCause()
                                            : failure;
                            if (cause instanceof ActionException refusal
                                    && refusal.reason() != ActionException.Reason.CANCELLED) {
                                refusals.accept(String.valueOf(refusal.getMessage()));
                            }
                        });
    }
}
