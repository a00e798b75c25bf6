package org.ispar.client.actions.combat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.action.Task;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.equipment.Arming;
import org.ispar.core.terms.CombatMode;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Arms, closes in and attacks: once, or until the target is dead. */
public final class Fight {
    /** Within the range of the weakest bow. */
    private static final float BOWSHOT_METRES = 25;

    /** The server leads the character the last step, or lets it strike from here. */
    private static final float SWING_METRES = 1.5f;

    /**
     * Orders in a row that come to nothing. A target that has run off, or is behind a wall, costs
     * one or two.
     */
    private static final int MAX_FRUITLESS = 5;

    /** Time for the news of a death to follow the end of the attack. */
    private static final Duration BETWEEN_ORDERS = Duration.ofMillis(150);

    private final Actor actor;
    private final ClientObject target;
    private final Attack attack;
    private int fruitless;

    public Fight(Actor actor, ClientObject target, Blow blow) {
        if (!Filters.creature().test(target) || target.guid().equals(actor.guid())) {
            throw Actor.impossible(target.name() + " can't be attacked.");
        }
        if (actor.world().object(target.guid()).isEmpty()) {
            throw Actor.impossible(target.name() + " is no longer here.");
        }
        this.actor = actor;
        this.target = target;
        this.attack = new Attack(actor, target, blow);
    }

    public CompletableFuture<WorldSnapshot> once() {
        return prepare().thenCompose(_ -> attack.order());
    }

    /** Gives the corpse. */
    public CompletableFuture<ClientObject> toTheDeath() {
        var remains = new Remains(actor, target);
        return press(remains).thenCompose(_ -> remains.corpse());
    }

    private CompletableFuture<WorldSnapshot> prepare() {
        return Arming.forBlows(actor)
                .thenCompose(world -> {
                    boolean shoots = world.player().combatMode().equals(CombatMode.MISSILE);
                    return actor.approach(
                            target,
                            shoots
                                    ? Math.max(
                                            SWING_METRES,
                                            BOWSHOT_METRES / (1 + 2 * fruitless * fruitless))
                                    : SWING_METRES);
                });
    }

    private CompletableFuture<WorldSnapshot> press(Remains remains) {
        if (remains.isOver()) {
            return actor.task().done();
        }
        int blowsBefore = attack.blows();
        return prepare()
                .thenCompose(_ -> remains.isOver() ? actor.task().done() : attack.order())
                .whenComplete(
                        (_, _) -> fruitless = attack.blows() > blowsBefore ? 0 : fruitless + 1)
                .exceptionallyCompose(failure ->
                        remains.isOver() || isWorthAnotherTry(failure)
                                ? actor.task().done()
                                : CompletableFuture.failedFuture(failure))
                .thenCompose(_ ->
                        remains.isOver()
                                ? actor.task().done()
                                : actor.task()
                                        .pause(BETWEEN_ORDERS)
                                        .thenCompose(_ -> press(remains)));
    }

    private boolean isWorthAnotherTry(Throwable failure) {
        return Task.causeOf(failure) instanceof ActionException setback
                && setback.reason() != ActionException.Reason.IMPOSSIBLE
                && fruitless < MAX_FRUITLESS
                && !attack.isOverdue()
                && Filters.monster().or(Filters.player()).test(actor.now(target));
    }
}
