package org.ispar.client.actions.combat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Readiness.Pending;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.combat.AttackDone;
import org.ispar.protocol.message.combat.CancelAttack;
import org.ispar.protocol.message.combat.DamageDealt;
import org.ispar.protocol.message.combat.KillerNotification;
import org.ispar.protocol.message.combat.TargetEvaded;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Orders to attack one target, one at a time. The server repeats each by itself, and ends it with
 * the same code however it went.
 */
public final class Attack {
    /**
     * Arrows in a row that hit a wall, or whatever else is in the way. The server would go on until
     * the quiver is empty.
     */
    private static final int MAX_ASTRAY = 4;

    /** Longer than the server's lead to a target, and the slowest swing after it. */
    private static final Duration WITHOUT_A_BLOW = Duration.ofSeconds(20);

    /** ACE lets the swing or the reloading in hand finish. */
    private static final Duration TO_STOP = Duration.ofSeconds(5);

    /** No fight that can be won takes this long. */
    private static final Duration LONGEST_FIGHT = Duration.ofMinutes(15);

    private final Actor actor;
    private final ClientObject target;
    private final Blow blow;
    private final long deadlineNanos;
    private boolean isUnderWay;
    private boolean hasSwung;
    private int blows;
    private int astray;

    public Attack(Actor actor, ClientObject target, Blow blow) {
        this.actor = actor;
        this.target = target;
        this.blow = blow;
        this.deadlineNanos = actor.task().nowNanos() + LONGEST_FIGHT.toNanos();
        actor.task().onEnd(this::stop);
    }

    /** Gives an order in the present mode, and waits until the server has ended it. */
    public CompletableFuture<WorldSnapshot> order() {
        return actor.persist(() ->
                actor.readiness()
                        .outwait(actor.task(), Pending.ATTACK)
                        .thenCompose(world -> {
                            isUnderWay = true;
                            hasSwung = false;
                            astray = 0;
                            actor.task().send(blow.at(target.guid(), world.player().combatMode()));
                            return follow(new Remarks(), blows);
                        }));
    }

    /** How many have reached the target so far, to wound it or be evaded. */
    int blows() {
        return blows;
    }

    boolean isOverdue() {
        return actor.task().nowNanos() >= deadlineNanos;
    }

    private CompletableFuture<WorldSnapshot> follow(Remarks remarks, int blowsBefore) {
        if (isOverdue()) {
            throw giveUp(
                    "The fight with "
                            + target.name()
                            + " had not ended after "
                            + LONGEST_FIGHT.toMinutes()
                            + " minutes.");
        }
        // Each blow gets a step of its own, and so a new deadline.
        return actor.task()
                .expect(
                        WITHOUT_A_BLOW,
                        news -> hear(news, remarks) ? news : null,
                        () -> {
                            throw giveUp(
                                    "No blow reached "
                                            + target.name()
                                            + " in "
                                            + WITHOUT_A_BLOW.toSeconds()
                                            + " s.");
                        })
                .thenCompose(_ -> {
                    if (isUnderWay) {
                        return follow(remarks, blowsBefore);
                    }
                    if (blows == blowsBefore && !(hasSwung && remarks.isEmpty())) {
                        throw remarks.refusal(
                                "The server refused the attack on "
                                        + target.name()
                                        + ", and gave no reason.");
                    }
                    return actor.task().done();
                });
    }

    /** Whether this is a blow, or the end. */
    private boolean hear(Object news, Remarks remarks) {
        remarks.hear(news);
        switch (news) {
            case DamageDealt _, TargetEvaded _, KillerNotification _ -> {
                blows++;
                astray = 0;
                return true;
            }
            case AttackDone done when !done.error().equals(WeenieError.NONE) -> {
                isUnderWay = false;
                if (!done.error().equals(WeenieError.ACTION_CANCELLED)) {
                    remarks.note(done.error());
                }
                return true;
            }
            case AttackDone _ -> {
                if (++astray > MAX_ASTRAY) {
                    stop();
                    throw new ActionException(
                            Reason.REFUSED,
                            "Shot after shot fails to reach "
                                    + target.name()
                                    + ": something is in the way.");
                }
            }
            case UpdateMovement update
                    when update.guid().equals(actor.guid())
                            && update.data().movement() instanceof MovementKind.Interpreted ->
                    hasSwung = true;
            default -> {}
        }
        return false;
    }

    private ActionException giveUp(String why) {
        stop();
        return new ActionException(Reason.TIMED_OUT, why);
    }

    private void stop() {
        if (isUnderWay) {
            isUnderWay = false;
            actor.readiness().begin(Pending.ATTACK, TO_STOP);
            actor.task().send(new CancelAttack());
        }
    }
}
