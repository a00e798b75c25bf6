package org.ispar.world.objects.table;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.events.outbox.ObjectEvents;
import org.ispar.world.history.log.Change;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.turn.ChangeContext;

/** Tells of each change of the table: to its owner, to the history, and as an event. */
final class TableEvents {
    private final ChangeContext turn;
    private final TableHost owner;

    TableEvents(ChangeContext turn, TableHost owner) {
        this.turn = turn;
        this.owner = owner;
    }

    void added(ObjectRecord row, ObjectIndex now) {
        owner.objectChanged(row.guid());
        turn.emit(world -> new ObjectEvents.Added(world, row.guid(), row));
        if (turn.isRecorded()) {
            var place = row.place();
            var change =
                    new Change.Added(
                            row.name(),
                            place.holder().value(),
                            place.location().value(),
                            slotOf(row, now));
            turn.record(row.guid(), change, isOwn(row.guid(), now));
        }
    }

    void updated(ObjectRecord before, ObjectRecord after) {
        if (before.isDescribed()) {
            owner.objectChanged(after.guid());
            turn.emit(world -> new ObjectEvents.Updated(world, after.guid(), before, after));
        }
    }

    void moved(ObjectRecord before, ObjectRecord after, ObjectIndex then, ObjectIndex now) {
        var guid = after.guid();
        var place = after.place();
        if (!place.holder().equals(before.place().holder())
                || place.wielded() != before.place().wielded()) {
            owner.holderChanged(guid);
        }
        if (before.isDescribed()) {
            owner.objectChanged(guid);
            turn.emit(world -> new ObjectEvents.Moved(world, guid, before, after));
        }
        if (turn.isRecorded()) {
            var change =
                    new Change.Moved(
                            after.name(),
                            before.place().holder().value(),
                            place.holder().value(),
                            place.location().value(),
                            slotOf(after, now));
            turn.record(guid, change, isOwn(guid, then) || isOwn(guid, now));
        }
    }

    void removed(ObjectRecord row, RemovalReason reason, ObjectIndex then) {
        if (row.isDescribed()) {
            owner.objectChanged(row.guid());
            turn.emit(world -> new ObjectEvents.Removed(world, row.guid(), row, reason));
        }
        // One entry for the player says it all, and keeps a log-off from sweeping the history away.
        if (turn.isRecorded()
                && (reason != RemovalReason.LOGGED_OFF || row.guid().equals(owner.player()))) {
            turn.record(
                    row.guid(), new Change.Removed(row.name(), reason), isOwn(row.guid(), then));
        }
    }

    boolean isOwn(ObjectGuid guid, ObjectIndex index) {
        return guid.equals(owner.player()) || index.isUnder(guid, owner.player());
    }

    private static int slotOf(ObjectRecord row, ObjectIndex index) {
        var held = index.holdings(row.place().holder());
        return Math.max(held.items().indexOf(row.guid()), held.packs().indexOf(row.guid()));
    }
}
