package org.ispar.window.controls;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.abilities.MoveKey;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.services.SceneInput;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/**
 * Selects things, and moves the character, through the bot's actions. It never waits for one. No
 * GL.
 */
public final class Targeting implements KeySteering.Legs {
    /** As far as the radar shows outdoors. */
    private static final double RANGE = 75;

    private final Supplier<Optional<ShownWorld>> shownWorld;
    private final Consumer<String> refusals;
    private final Consumer<SceneInput> panels;
    private boolean isOnTheWay;
    private boolean isSteering;

    /** The refusals come on any thread. */
    public Targeting(
            KeyBindings keys,
            Supplier<Optional<ShownWorld>> shownWorld,
            Consumer<String> refusals,
            Consumer<SceneInput> panels) {
        this.panels = panels;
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
    }

    public void select(ObjectGuid guid) {
        shownWorld.get().ifPresent(shown -> shown.select(guid));
    }

    @Override
    public void takeControl() {
        play(playing -> playing.hunting().giveWay());
    }

    @Override
    public void steer(Set<MoveKey> held) {
        boolean wasOnTheWay = isOnTheWay;
        isOnTheWay = held.contains(MoveKey.FORWARD) || held.contains(MoveKey.BACKWARD);
        if (isOnTheWay && !wasOnTheWay) {
            panels.accept(new SceneInput.RanOff());
        }
        play(playing -> {
            // Shift alone moves nothing, and must not halt the hunter's walk either.
            boolean moves = held.stream().anyMatch(key -> key != MoveKey.WALK);
            if (moves) {
                playing.hunting().giveWay();
            } else if (playing.hunting().isHunting() && !isSteering) {
                return;
            }
            isSteering = moves;
            report(playing.bot().steer(held));
        });
    }

    @Override
    public boolean walksByDefault() {
        return isPlaying() && !isOn(CharacterOption.RUN_AS_DEFAULT_MOVEMENT);
    }

    /** Whether a character is being played, and has an option on. */
    boolean isOn(CharacterOption option) {
        return shownWorld.get().orElse(null) instanceof LiveView playing
                && playing.world().isInWorld()
                && playing.world().player().option(option);
    }

    boolean isPlaying() {
        return shownWorld.get().orElse(null) instanceof LiveView playing
                && playing.world().isInWorld();
    }

    @Override
    public void charge(double power) {
        panels.accept(new SceneInput.JumpCharged(power));
    }

    @Override
    public void jump(double power) {
        play(playing -> {
            playing.hunting().giveWay();
            report(playing.bot().jump(power));
        });
    }

    private void selectNext(Predicate<ClientObject> kind) {
        shownWorld
                .get()
                .ifPresent(shown -> {
                    var world =
                            shown instanceof LiveView playing
                                    ? playing.worldOnceSelected()
                                    : shown.world();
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
                            var cause = Task.causeOf(failure);
                            if (cause instanceof ActionException refusal
                                    && refusal.reason() != ActionException.Reason.CANCELLED) {
                                refusals.accept(String.valueOf(refusal.getMessage()));
                            }
                        });
    }
}
