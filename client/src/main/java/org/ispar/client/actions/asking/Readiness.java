package org.ispar.client.actions.asking;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Lane;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.Task;
import org.ispar.client.session.Session;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.combat.AttackDone;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.WorldSnapshot;

/**
 * Follows what outlasts an action and would spoil the next. It also ends the character's actions
 * when it dies.
 */
public final class Readiness implements SessionPart {
    /** Something that the server has yet to finish. */
    public enum Pending {
        /** Its end names no request, so a late one would pass for the next one's. */
        USE,
        /** Likewise. */
        ATTACK,
        TELEPORT,
        /** From the last blow to the teleport to the lifestone. */
        DYING,
        /** From that teleport until health returns. */
        REVIVAL
    }

    /**
     * Several times what ACE takes. Past it the character tries anyway, and hears what the server
     * says.
     */
    private static final Duration LONGEST_ABSENCE = Duration.ofSeconds(30);

    private final Session session;
    private final Map<Pending, Long> deadlineNanos = new EnumMap<>(Pending.class);
    private int teleports;
    private int deaths;
    private boolean isDead;

    public Readiness(Session session) {
        this.session = session;
    }

    /** How many teleports have begun; a step compares two readings. */
    public int teleports() {
        return teleports;
    }

    public int deaths() {
        return deaths;
    }

    /** Notes that the server owes an ending, and for how long that is worth waiting for. */
    public void begin(Pending pending, Duration patience) {
        deadlineNanos.put(pending, session.nowNanos() + patience.toNanos());
    }

    public boolean isPending(Pending pending) {
        return nanosLeft(pending) > 0;
    }

    /** Waits until something has finished, or is no longer worth waiting for. */
    public CompletableFuture<WorldSnapshot> outwait(Task task, Pending pending) {
        return isPending(pending)
                ? task.expect(
                        Duration.ofNanos(nanosLeft(pending)),
                        _ -> isPending(pending) ? null : task.world(),
                        task::world)
                : task.done();
    }

    /** Waits until the character is alive and in the world, with no attack left running. */
    public CompletableFuture<WorldSnapshot> await(Task task) {
        return outwait(task, Pending.DYING)
                .thenCompose(_ -> outwait(task, Pending.TELEPORT))
                .thenCompose(_ -> outwait(task, Pending.REVIVAL))
                .thenCompose(_ -> outwait(task, Pending.ATTACK));
    }

    @Override
    public void hear(ServerMessage message) {
        switch (message instanceof EventMessage envelope ? envelope.event() : message) {
            case UseDone _ -> deadlineNanos.remove(Pending.USE);
            case AttackDone done when !done.error().equals(WeenieError.NONE) ->
                    deadlineNanos.remove(Pending.ATTACK);
            case PlayerTeleport _ -> {
                teleports++;
                deadlineNanos.remove(Pending.DYING);
                begin(Pending.TELEPORT, LONGEST_ABSENCE);
            }
            case SetState state when isPending(Pending.TELEPORT) && isUnhiding(state) ->
                    deadlineNanos.remove(Pending.TELEPORT);
            case VictimNotification _ -> died();
            case PropertyChange.OfVitalLevel _, PropertyChange.OfVital _ -> vitalChanged();
            case LoggedOff _ -> disconnected();
            default -> {}
        }
    }

    @Override
    public void disconnected() {
        deadlineNanos.clear();
        isDead = false;
    }

    private boolean isUnhiding(SetState state) {
        return state.guid().equals(session.world().player().guid())
                && !state.state().has(PhysicsState.HIDDEN);
    }

    /** A death by one's own hand comes with no notice but this. */
    private void vitalChanged() {
        if (session.world().player().health().current() == 0) {
            died();
        } else if (!isPending(Pending.DYING)) {
            isDead = false;
            deadlineNanos.remove(Pending.REVIVAL);
        }
    }

    private void died() {
        if (!isDead) {
            isDead = true;
            deaths++;
            begin(Pending.DYING, LONGEST_ABSENCE);
            begin(Pending.REVIVAL, LONGEST_ABSENCE);
            session.tasks()
                    .failAll(
                            lane -> lane == Lane.BODY,
                            () -> new ActionException(Reason.CANCELLED, "The character died."));
        }
    }

    private long nanosLeft(Pending pending) {
        var deadline = deadlineNanos.get(pending);
        return deadline == null ? 0 : deadline - session.nowNanos();
    }
}
