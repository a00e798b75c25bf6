package org.ispar.client.session;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/** Decides when the inventory and the first surroundings have come. No message says so. */
final class Arrival {
    /** How long nothing of the inventory may come before the login fails. */
    private static final Duration FOR_INVENTORY = Duration.ofSeconds(20);

    /** In a crowd new things never stop coming, so this long after the inventory is enough. */
    private static final Duration FOR_SURROUNDINGS = Duration.ofSeconds(15);

    private final Task task;
    private final LoginFailures failures;
    private final Set<ObjectGuid> listed = new HashSet<>();
    private final Set<ObjectGuid> missing = new HashSet<>();
    private Phase phase = Phase.HIDDEN;
    private long inventoryNanos;
    private long surroundingsNanos;

    /** How far the surroundings have come, and how long to wait for the next thing then. */
    private enum Phase {
        /** Messages come in order, so all that the server sent on entry precedes the unhiding. */
        HIDDEN(Duration.ofSeconds(5)),
        /**
         * ACE loads a landblock that nobody was in only as the player enters it; or the place is
         * just empty.
         */
        ALONE(Duration.ofSeconds(2)),
        /** Things have come late: a few of ACE's ticks with nothing new show that they are all. */
        FILLING(Duration.ofMillis(200)),
        COMPLETE(Duration.ZERO);

        private final Duration patience;

        Phase(Duration patience) {
            this.patience = patience;
        }
    }

    /** It listens from now on, so it is made with the request to enter. */
    Arrival(Task task, LoginFailures failures) {
        this.task = task;
        this.failures = failures;
        task.on(ServerMessage.class, this::hear);
        task.on(GameEvent.class, this::hear);
    }

    private void hear(Object message) {
        switch (message) {
            case PlayerDescription player -> {
                player.contents().forEach(entry -> list(entry.guid()));
                player.equipment().forEach(worn -> list(worn.guid()));
            }
            case ViewContents pack -> pack.contents().forEach(entry -> list(entry.guid()));
            case SetState state when phase == Phase.HIDDEN && isPlayer(state.guid()) ->
                    enter(
                            task.world().nearest(Filters.any()).isPresent()
                                    ? Phase.COMPLETE
                                    : Phase.ALONE);
            case CreateObject thing -> {
                settle(thing.guid());
                enter(phase == Phase.ALONE ? Phase.FILLING : phase);
            }
            case DeleteObject thing -> settle(thing.guid());
            case InventoryRemoveObject thing -> settle(thing.item());
            default -> {}
        }
    }

    /** Waits for the rest, once the character exists. It fails if listed things stop coming. */
    CompletableFuture<WorldSnapshot> await() {
        long untilNanos = deadlineNanos();
        if (task.nowNanos() < untilNanos) {
            return task.within(
                            Duration.ofNanos(untilNanos - task.nowNanos()),
                            () -> deadlineNanos() < untilNanos)
                    .thenCompose(_ -> await());
        }
        if (!missing.isEmpty()) {
            throw failures.inventoryMissing(missing.size(), listed.size(), FOR_INVENTORY);
        }
        return task.done();
    }

    /** When to stop waiting if nothing more comes. */
    private long deadlineNanos() {
        return missing.isEmpty()
                ? Math.min(
                        inventoryNanos + FOR_SURROUNDINGS.toNanos(),
                        surroundingsNanos + phase.patience.toNanos())
                : inventoryNanos + FOR_INVENTORY.toNanos();
    }

    private void enter(Phase next) {
        phase = next;
        surroundingsNanos = task.nowNanos();
    }

    private void list(ObjectGuid thing) {
        if (listed.add(thing) && task.world().object(thing).isEmpty()) {
            missing.add(thing);
            inventoryNanos = task.nowNanos();
        }
    }

    private void settle(ObjectGuid thing) {
        if (missing.remove(thing) || isPlayer(thing)) {
            inventoryNanos = task.nowNanos();
        }
    }

    private boolean isPlayer(ObjectGuid guid) {
        return guid.equals(task.world().player().guid());
    }
}
