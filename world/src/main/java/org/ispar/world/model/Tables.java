package org.ispar.world.model;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.history.log.Change;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.objects.table.ClientObjectTable;
import org.ispar.world.objects.table.Owner;
import org.ispar.world.objects.table.Placements;
import org.ispar.world.player.state.CurrentPlayer;
import org.ispar.world.player.state.Dealings;
import org.ispar.world.player.state.PlayerController;
import org.ispar.world.player.state.PlayerState;
import org.ispar.world.player.state.ToolbarController;
import org.ispar.world.runtime.EntityHost;
import org.ispar.world.runtime.EntitySetup;
import org.ispar.world.runtime.LiveEntities;
import org.ispar.world.turn.ChangeContext;

/**
 * Composes the two tables and the player, and keeps them in step. The runtime decides what exists;
 * the object table says what is held. What one must hear of the other waits until the message's
 * tail, so that neither is entered while it is changing.
 */
@SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
final class Tables implements EntityHost, Owner {
    final CurrentPlayer current = new CurrentPlayer();
    final ClientObjectTable objects;
    final Placements placements;
    final PlayerController controller;
    final LiveEntities entities;

    private final ChangeContext turn;
    private final Consumer<Runnable> queue;
    private final ToolbarController toolbar;
    private final Queue<ObjectGuid> changed = new ArrayDeque<>();
    private final Queue<ObjectGuid> rehoused = new ArrayDeque<>();
    private boolean isEntityChanged;

    Tables(ChangeContext turn, Consumer<Runnable> queue, EntitySetup setup) {
        this.turn = turn;
        this.queue = queue;
        objects = new ClientObjectTable(turn, this);
        placements = new Placements(objects, turn);
        toolbar = new ToolbarController(current, turn);
        controller = new PlayerController(current, toolbar, turn);
        entities = new LiveEntities(this, setup);
    }

    long nextDeadlineNanos() {
        return Math.min(
                entities.nextDeadlineNanos(),
                Math.min(objects.nextDeadlineNanos(), placements.nextDeadlineNanos()));
    }

    void advance() {
        entities.advance(turn.nowNanos());
        placements.expire();
        objects.expire();
    }

    void clear() {
        objects.clear();
        placements.clear();
        entities.reset();
        current.set(PlayerState.NOBODY);
    }

    /** The tail of a message: lets each part follow what the others did. */
    void finishTurn(PlayerState before) {
        for (var guid = changed.poll(); guid != null; guid = changed.poll()) {
            controller.objectChanged(guid, objects.index());
        }
        var dealings = current.get().dealings();
        if (dealings != before.dealings()) {
            reconsider(before.dealings());
            reconsider(dealings);
        }
        for (var guid = rehoused.poll(); guid != null; guid = rehoused.poll()) {
            entities.reconsider(guid);
        }
        toolbar.finishTurn();
        isEntityChanged = false;
    }

    /**
     * Undoes a message that failed, unless it has made or ended an entity, whose row must stay with
     * it.
     */
    boolean undo(Snapshot before) {
        if (isEntityChanged) {
            return false;
        }
        objects.restore(before.index());
        current.set(before.state());
        changed.clear();
        toolbar.discard();
        return true;
    }

    @Override
    public void describe(ObjectGuid guid, WeenieDescription description, boolean replace) {
        isEntityChanged = true;
        boolean isInWorld =
                turn.message() instanceof ObjectDescription create
                        && create.physics().position() != null;
        placements.forget(guid);
        objects.describe(guid, description, replace, isInWorld);
    }

    @Override
    public void evict(ObjectGuid guid, RemovalReason reason) {
        isEntityChanged = true;
        placements.forget(guid);
        objects.remove(guid, reason);
    }

    @Override
    public void recordApplied(ObjectGuid guid, ServerMessage message) {
        turn.recordRoutine(guid, message, Change.Applied.MESSAGE);
    }

    @Override
    public void recordIgnored(ObjectGuid guid, ServerMessage message, String why) {
        turn.recordRoutine(guid, message, new Change.Ignored(why));
    }

    @Override
    public boolean isKept(ObjectGuid guid) {
        var index = objects.index();
        return guid.equals(player())
                || index.isUnder(guid, player())
                || current.get().dealings().shows(guid, index);
    }

    @Override
    public ObjectGuid wielderOf(ObjectGuid guid) {
        return objects.index().placeOf(guid).wielder();
    }

    @Override
    public void forEachDependent(ObjectGuid guid, Consumer<ObjectGuid> action) {
        objects.index().holdings(guid).forEach(action);
    }

    @Override
    public void emit(Function<WorldSnapshot, Event> event) {
        turn.emit(event);
    }

    @Override
    public void post(Runnable work) {
        queue.accept(work);
    }

    @Override
    public ObjectGuid player() {
        return current.get().guid();
    }

    @Override
    public void objectChanged(ObjectGuid guid) {
        changed.add(guid);
    }

    @Override
    public void holderChanged(ObjectGuid guid) {
        rehoused.add(guid);
    }

    private void reconsider(Dealings dealings) {
        forEachDependent(dealings.container(), rehoused::add);
        if (dealings.trade() != null) {
            rehoused.addAll(dealings.trade().partnerOffered());
        }
    }
}
