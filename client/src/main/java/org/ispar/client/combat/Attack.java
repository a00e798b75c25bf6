package org.ispar.client.combat;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.ActionException;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.combat.AttackBegun;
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
 * One order to attack. The server repeats it by itself, and ends it with the same code however it
 * went.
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

    /** The slowest refill of the power bar. */
    private static final Duration BETWEEN_SWINGS = Duration.ofMillis(1500);

    /** No fight that can be won takes this long. */
    static final Duration LONGEST_FIGHT = Duration.ofMinutes(15);

    /** ACE lets such an attack run, and says this in place of each hit. */
    private static final Predicate<Remark> BARRED =
            Phrases.codes(
                            WeenieError.YOU_FAIL_TO_AFFECT_NAMED_YOU_CANNOT_AFFECT_ANYONE,
                            WeenieError.YOU_FAIL_TO_AFFECT_NAMED_THEY_CANNOT_BE_HARMED,
                            WeenieError.YOU_FAIL_TO_AFFECT_NAMED_YOU_ARE_NOT_PK,
                            WeenieError.YOU_FAIL_TO_AFFECT_NAMED_THEY_ARE_NOT_PK,
                            WeenieError.YOU_FAIL_TO_AFFECT_NAMED_NOT_SAME_PK_TYPE,
                            WeenieError.YOU_FAIL_TO_AFFECT_NAMED_ACROSS_HOUSE_BOUNDARY,
                            WeenieError.YOU_HAVE_BEEN_IN_PK_BATTLE_TOO_RECENTLY)
                    .or(
                            Phrases.words(
                                    "The Lifestone's magic protects .+ from the attack",
                                    "You cannot attack "));

    /** It follows the last shot, and is no refusal of it. */
    private static final Predicate<Remark> OUT_OF_AMMUNITION =
            Phrases.words("You are out of ammunition")
                    .or(Phrases.codes(WeenieError.YOU_ARE_OUT_OF_AMMUNITION));

    private final ClientObject target;
    private final Answer answer;

    private Attack(ClientObject target, Answer answer) {
        this.target = target;
        this.answer = answer;
    }

    /** Gives the order in the present mode, and waits until it has ended, in any way. */
    public static CompletableFuture<Attack> order(BodyTask body, ClientObject target, Blow blow) {
        var order = blow.at(target.guid(), body.world().player().combatMode());
        var request =
                Request.deferred("the attack on " + target.name(), order, WITHOUT_A_BLOW)
                        .takingUpTo(TO_STOP)
                        .renewingTimeout()
                        .owning(DamageDealt.class, _ -> true)
                        .owning(TargetEvaded.class, _ -> true)
                        .owning(KillerNotification.class, _ -> true)
                        .owning(AttackBegun.class, _ -> true)
                        .owning(AttackDone.class, _ -> true, Attack::reasonIn)
                        .owning(BARRED)
                        .owningAnyComplaint()
                        .watching(
                                UpdateMovement.class,
                                update ->
                                        update.guid().equals(body.guid())
                                                && update.data().movement()
                                                        instanceof MovementKind.Interpreted)
                        .doneWhen(answer -> answer.has(AttackDone.class, Attack::isLast))
                        .givenUpWhen(answer ->
                                isBarred(answer)
                                        || astray(answer) > MAX_ASTRAY
                                        || answer.age().compareTo(LONGEST_FIGHT) > 0)
                        .withdrawnBy(new CancelAttack())
                        .resentIfOnly(AttackDone.class, UpdateMovement.class)
                        .followedBy(Attack::secondEnd);
        return body.task().exchange(request).thenApply(answer -> new Attack(target, answer));
    }

    /** The world, if the character got to strike. */
    public WorldSnapshot result() {
        if (isBarred(answer)) {
            throw answer.refusal();
        }
        if (answer.ending() == Answer.Ending.GIVEN_UP) {
            throw astray(answer) > MAX_ASTRAY
                    ? Failures.refused(
                            "Shot after shot fails to reach "
                                    + target.name()
                                    + ": something is in the way.")
                    : overdue(target);
        }
        boolean hasSwung =
                answer.has(UpdateMovement.class) && !answer.has(OUT_OF_AMMUNITION.negate());
        if (!hasReached() && !hasSwung) {
            throw answer.refusal();
        }
        return answer.world();
    }

    /** Whether a blow got to the target, to wound it or be evaded. */
    boolean hasReached() {
        return answer.all(GameEvent.class).anyMatch(Attack::isBlow);
    }

    /** Whether no order would fare better. */
    boolean isBarred() {
        return isBarred(answer);
    }

    boolean hasShotLastArrow() {
        return answer.has(OUT_OF_AMMUNITION);
    }

    static ActionException overdue(ClientObject target) {
        return Failures.timedOut(
                "The fight with "
                        + target.name()
                        + " had not ended after "
                        + LONGEST_FIGHT.toMinutes()
                        + " minutes.");
    }

    /** A cleaving weapon may be barred from a bystander while it hits its target. */
    private static boolean isBarred(Answer answer) {
        return answer.has(BARRED)
                && (!answer.has(DamageDealt.class) || astray(answer) > MAX_ASTRAY);
    }

    /** The swings or shots since the last blow. */
    private static int astray(Answer answer) {
        return (int)
                answer.all(GameEvent.class).toList().reversed().stream()
                        .takeWhile(event -> !isBlow(event))
                        .filter(event -> event instanceof AttackDone done && !isLast(done))
                        .count();
    }

    /**
     * Cancelled between two swings, ACE ends the attack at once, and again when the next was due.
     */
    private static Optional<Request> secondEnd(Answer answer) {
        var events = answer.all(GameEvent.class).toList();
        boolean wasBetweenSwings =
                events.size() < 2 || events.get(events.size() - 2) instanceof AttackDone;
        return answer.wasAbandoned() && wasBetweenSwings
                ? Optional.of(
                        Request.listening("the attack", BETWEEN_SWINGS).doneBy(AttackDone.class))
                : Optional.empty();
    }

    private static boolean isBlow(GameEvent event) {
        return event instanceof DamageDealt
                || event instanceof TargetEvaded
                || event instanceof KillerNotification;
    }

    private static boolean isLast(AttackDone done) {
        return !done.error().equals(WeenieError.NONE);
    }

    /** ACE ends every attack with "cancelled", a kill too. */
    private static WeenieError reasonIn(AttackDone done) {
        return done.error().equals(WeenieError.ACTION_CANCELLED) ? WeenieError.NONE : done.error();
    }
}
