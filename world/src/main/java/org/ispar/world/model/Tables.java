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
import org.ispar.world.objects.table.Placements;
import org.ispar.world.objects.table.TableHost;
import org.ispar.world.runtime.EntityHost;
import org.ispar.world.runtime.EntitySetup;
import org.ispar.world.runtime.LiveEntities;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.turn.ChangeContext;

/**
 * Joins the two tables and the subjects, and keeps them in step. The entity runtime decides what
 * exists, and the object table who holds it. Each learns of the other's changes only at the end of
 * a message, so that neither is called while it is changing.
 */
final class Tables implements EntityHost, TableHost {

    final ClientObjectTable objects;
    final Placements placements;
    final Subjects subjects;
    final LiveEntities entities;

    private final ChangeContext turn;
    private final Consumer<Runnable> queue;

    private final Queue<ObjectGuid> toReconsider = new ArrayDeque<>();
    private boolean isEntityChanged;

    Tables(ChangeContext turn, Consumer<Runnable> queue, EntitySetup setup) {
        this.turn = turn;
        this.queue = queue;
        objects = new ClientObjectTable(turn, this);
        placements = new Placements(objects, turn);
        subjects = new Subjects(turn, objects::index, toReconsider::add);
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
        subjects.restore(PlayerState.NOBODY);
    }

    /** Ends a message: lets each part follow what the others did. */
    void finishTurn() {
        subjects.followObjects();
        for (var guid = toReconsider.poll(); guid != null; guid = toReconsider.poll()) {
            entities.reconsider(guid);
        }

        isEntityChanged = false;
    }

    /**
     * Undoes a message that failed, unless it has made or ended an entity, since an entity and its
     * row must exist together.
     */
    boolean undo(Snapshot before) {
        if (isEntityChanged) {
            return false;
        }
        objects.restore(before.index());
        subjects.restore(before.state());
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
        return guid.equals(player()) || index.isUnder(guid, player()) || subjects.keep(guid);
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
        return subjects.player();
    }

    @Override
    public void objectChanged(ObjectGuid guid) {
        subjects.objectChanged(guid);
    }

    @Override
    public void holderChanged(ObjectGuid guid) {
        toReconsider.add(guid);
    }
}
