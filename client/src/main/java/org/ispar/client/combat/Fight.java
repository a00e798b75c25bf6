package org.ispar.client.combat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.client.equipment.Arming;
import org.ispar.core.terms.CombatMode;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Arms, closes in and attacks: once, or until the target is dead. */
final class Fight {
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

    /** The last arrow may still kill. */
    private static final Duration ARROW_FLIGHT = Duration.ofSeconds(2);

    private final BodyTask body;
    private final Arming arming;
    private final ClientObject target;
    private final Blow blow;
    private final long deadlineNanos;
    private int fruitless;
    private boolean isBarred;

    Fight(BodyTask body, Arming arming, ClientObject target, Blow blow) {
        requireOpponent(body, target);
        this.body = body;
        this.arming = arming;
        this.target = target;
        this.blow = blow;
        this.deadlineNanos = body.task().nowNanos() + Attack.LONGEST_FIGHT.toNanos();
    }

    static void requireOpponent(BodyTask body, ClientObject target) {
        Checks.require(
                Filters.creature().test(target) && !target.guid().equals(body.guid()),
                target.name() + " can't be attacked.");
        Checks.require(
                body.world().object(target.guid()).isPresent(),
                target.name() + " is no longer here.");
    }

    CompletableFuture<WorldSnapshot> once() {
        return prepare()
                .thenCompose(_ -> Attack.order(body, target, blow))
                .thenApply(Attack::result);
    }

    /** Gives the corpse. */
    CompletableFuture<ClientObject> toTheDeath() {
        var death = new DeathWatch(body, target);
        return press(death).thenCompose(_ -> death.corpse());
    }

    private CompletableFuture<WorldSnapshot> prepare() {
        return arming.forBlows(body)
                .thenCompose(world -> {
                    boolean shoots = world.player().combatMode().equals(CombatMode.MISSILE);
                    return body.approach(
                            target,
                            shoots
                                    ? Math.max(
                                            SWING_METRES,
                                            BOWSHOT_METRES / (1 + 2 * fruitless * fruitless))
                                    : SWING_METRES);
                });
    }

    private CompletableFuture<?> press(DeathWatch death) {
        if (death.isOver()) {
            return body.task().done();
        }
        if (body.task().nowNanos() >= deadlineNanos) {
            throw Attack.overdue(target);
        }
        var round = prepare();
        fruitless++;
        return round.thenCompose(_ ->
                        death.isOver()
                                ? CompletableFuture.completedFuture(Duration.ZERO)
                                : strike())
                .exceptionallyCompose(failure ->
                        death.isOver() || isWorthAnotherTry(failure)
                                ? CompletableFuture.completedFuture(BETWEEN_ORDERS)
                                : CompletableFuture.failedFuture(failure))
                .thenCompose(pause -> body.task().within(pause, death::isOver))
                .thenCompose(_ -> press(death));
    }

    /** Gives how long the news of a death may take. */
    private CompletableFuture<Duration> strike() {
        return Attack.order(body, target, blow)
                .thenApply(attack -> {
                    isBarred = attack.isBarred();
                    fruitless = attack.hasReached() ? 0 : fruitless;
                    var _ = attack.result();
                    return attack.hasShotLastArrow() ? ARROW_FLIGHT : BETWEEN_ORDERS;
                });
    }

    private boolean isWorthAnotherTry(Throwable failure) {
        return Failures.is(failure, Reason.REFUSED, Reason.TIMED_OUT)
                && !isBarred
                && fruitless < MAX_FRUITLESS
                && Filters.monster().or(Filters.player()).test(body.now(target));
    }
}
