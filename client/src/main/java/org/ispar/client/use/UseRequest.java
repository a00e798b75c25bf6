package org.ispar.client.use;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.client.confirmation.RaisedQuestion;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.objects.ClientObject;

/** Requests that the server ends with {@link UseDone}, whether it did the thing or not. */
public final class UseRequest {
    /** The server's lead to a thing, and the longest animation after it. */
    private static final Duration TIMEOUT = Duration.ofSeconds(40);

    /** From a yes to its effect: a tick, or a gem's animation. */
    private static final Duration AFTER_A_YES = Duration.ofSeconds(3);

    /** When ACE stops leading the character, and ends the use as if it had been made. */
    private static final Duration LEAD_TIMEOUT = Duration.ofMillis(13_500);

    /** Reach is measured between two bodies' surfaces, and distance between their middles. */
    private static final double BODIES_METRES = 4;

    private UseRequest() {}

    /** Its answer is "done" at the end of the use, and its remarks tell how that went. */
    public static Request of(String what, GameAction message) {
        return Request.deferred(what, message, TIMEOUT)
                .owning(UseDone.class, _ -> true, UseDone::error)
                .owningAnyComplaint()
                .doneWhen(answer -> answer.has(UseDone.class))
                .resentIfOnly(UseDone.class, InventoryRefused.class, UpdateMovement.class);
    }

    /**
     * Sends a use, and if the server asks first, the yes to that. It gives the answer that has the
     * outcome.
     *
     * @param evidence adds to either request what shows the outcome
     */
    public static CompletableFuture<Answer> send(
            BodyTask body,
            String what,
            GameAction message,
            RaisedQuestion question,
            UnaryOperator<Request> evidence) {
        var task = body.task();
        var use =
                evidence.apply(of(what, message))
                        .watching(UpdateMovement.class, update -> isLead(body, update));
        return task.exchange(use)
                .thenCompose(answer ->
                        question.isAsked()
                                ? question.consent()
                                        .thenCompose(yes ->
                                                task.exchange(evidence.apply(confirmed(what, yes))))
                                : CompletableFuture.completedFuture(answer));
    }

    /**
     * Whether the server led the character towards a thing, and ended the use before it got there.
     */
    public static boolean fellShort(Answer answer, ClientObject target) {
        double reach = target.get(FloatProperty.USE_RADIUS).orElse(0);
        double slack = answer.age().compareTo(LEAD_TIMEOUT) >= 0 ? 1 : BODIES_METRES;
        var world = answer.world();
        return answer.has(UpdateMovement.class)
                && (world.object(target.guid()).isEmpty()
                        || world.distanceTo(target.guid()).orElse(0) > reach + slack);
    }

    /** Has a request keep the signs that a thing was spent, worn down or altered. */
    public static Request watchingChanges(Request request, ObjectGuid thing) {
        return request.watching(InventoryRemoveObject.class, gone -> gone.item().equals(thing))
                .watching(SetStackSize.class, size -> size.item().equals(thing))
                .watching(PropertyChange.class, change -> change.guid().equals(thing))
                .watching(UpdateObject.class, update -> update.guid().equals(thing));
    }

    public static boolean hasChanges(Answer answer) {
        return Stream.of(
                        InventoryRemoveObject.class,
                        SetStackSize.class,
                        PropertyChange.class,
                        UpdateObject.class)
                .anyMatch(answer::has);
    }

    /** No UseDone follows a yes, unless it is refused. */
    private static Request confirmed(String what, GameAction yes) {
        return Request.immediate(what, yes)
                .takingUpTo(AFTER_A_YES)
                .sentOnce()
                .owning(UseDone.class, _ -> true, UseDone::error)
                .owningAnyComplaint()
                .doneWhen(answer -> hasChanges(answer) || !answer.remarks().isEmpty())
                .endingAtFence();
    }

    private static boolean isLead(BodyTask body, UpdateMovement update) {
        var movement = update.data().movement();
        return update.guid().equals(body.guid())
                && (movement instanceof MovementKind.MoveToObject
                        || movement instanceof MovementKind.MoveToPosition);
    }
}
