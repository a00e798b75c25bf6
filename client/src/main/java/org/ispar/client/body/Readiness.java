package org.ispar.client.body;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.Task;
import org.ispar.client.action.TaskHost;
import org.ispar.client.action.Tasks;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.WorldSnapshot;

/**
 * Follows teleports and deaths, during which the character can't act. A death cancels what it was
 * doing.
 */
public final class Readiness implements SessionPart {
    /** Something that the server has yet to finish. */
    enum Pending {
        TELEPORT,
        /** From the last blow to the teleport to the lifestone. */
        DYING,
        /** From that teleport until health returns. */
        REVIVAL,
        /** From a pick-up or a drop until the character has straightened up. */
        BENDING
    }

    /**
     * Several times what ACE takes. Past it the character tries anyway, and hears what the server
     * says.
     */
    private static final Duration LONGEST_ABSENCE = Duration.ofSeconds(30);

    private static final Duration STRAIGHTENING = Duration.ofMillis(1500);

    private final TaskHost host;
    private final Tasks tasks;
    private final Map<Pending, Long> deadlineNanos = new EnumMap<>(Pending.class);
    private int teleports;
    private int deaths;
    private boolean isDead;

    public Readiness(TaskHost host, Tasks tasks) {
        this.host = host;
        this.tasks = tasks;
    }

    /** How many teleports have begun; a step compares two readings. */
    public int teleports() {
        return teleports;
    }

    public int deaths() {
        return deaths;
    }

    private void begin(Pending pending) {
        deadlineNanos.put(pending, host.nowNanos() + LONGEST_ABSENCE.toNanos());
    }

    boolean isPending(Pending pending) {
        return nanosLeft(pending) > 0;
    }

    /** Waits until something has finished, or is no longer worth waiting for. */
    private CompletableFuture<WorldSnapshot> outwait(Task task, Pending pending) {
        return task.within(Duration.ofNanos(nanosLeft(pending)), () -> !isPending(pending))
                .thenApply(_ -> task.world());
    }

    /** Waits until the character is alive and in the world. */
    public CompletableFuture<WorldSnapshot> await(Task task) {
        return outwait(task, Pending.DYING)
                .thenCompose(_ -> outwait(task, Pending.TELEPORT))
                .thenCompose(_ -> outwait(task, Pending.REVIVAL));
    }

    /** For what must not be refused as too busy, which ACE still is when it reports a pick-up. */
    public CompletableFuture<WorldSnapshot> awaitUpright(Task task) {
        return outwait(task, Pending.BENDING);
    }

    @Override
    public void hear(ServerMessage message) {
        switch (SessionPart.unwrapped(message)) {
            case PlayerTeleport _ -> {
                teleports++;
                deadlineNanos.remove(Pending.DYING);
                begin(Pending.TELEPORT);
            }
            case SetState state when isPending(Pending.TELEPORT) && isUnhiding(state) ->
                    deadlineNanos.remove(Pending.TELEPORT);
            case PutInContainer _, PutInWorld _ ->
                    deadlineNanos.put(Pending.BENDING, host.nowNanos() + STRAIGHTENING.toNanos());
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
        return state.guid().equals(host.world().player().guid())
                && !state.state().has(PhysicsState.HIDDEN);
    }

    /** A death by one's own hand comes with no notice but this. */
    private void vitalChanged() {
        if (host.world().player().health().current() == 0) {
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
            begin(Pending.DYING);
            begin(Pending.REVIVAL);
            tasks.failAll(
                    lane -> lane == Lane.BODY, () -> Failures.cancelled("The character died."));
        }
    }

    private long nanosLeft(Pending pending) {
        var deadline = deadlineNanos.get(pending);
        return deadline == null ? 0 : deadline - host.nowNanos();
    }
}
