package org.ispar.world.objects.table;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.events.outbox.ObjectEvents;
import org.ispar.world.history.log.Change;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.turn.ChangeContext;

/** Reports each change of the table: to its host, to the history, and as an event. */
final class TableEvents {
    private final ChangeContext turn;
    private final TableHost host;

    TableEvents(ChangeContext turn, TableHost host) {
        this.turn = turn;
        this.host = host;
    }

    void added(ObjectRecord row, ObjectIndex now) {
        host.objectChanged(row.guid());
        turn.emit(world -> new ObjectEvents.ObjectAddedEvent(world, row.guid(), row));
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
            host.objectChanged(after.guid());
            turn.emit(world ->
                    new ObjectEvents.ObjectUpdatedEvent(world, after.guid(), before, after));
        }
    }

    void moved(ObjectRecord before, ObjectRecord after, ObjectIndex earlier, ObjectIndex now) {
        var guid = after.guid();
        var place = after.place();
        if (!place.holder().equals(before.place().holder())
                || place.wielded() != before.place().wielded()) {
            host.holderChanged(guid);
        }
        if (before.isDescribed()) {
            host.objectChanged(guid);
            turn.emit(world -> new ObjectEvents.ObjectMovedEvent(world, guid, before, after));
        }
        if (turn.isRecorded()) {
            var change =
                    new Change.Moved(
                            after.name(),
                            before.place().holder().value(),
                            place.holder().value(),
                            place.location().value(),
                            slotOf(after, now));
            turn.record(guid, change, isOwn(guid, earlier) || isOwn(guid, now));
        }
    }

    void removed(ObjectRecord row, RemovalReason reason, ObjectIndex earlier) {
        if (row.isDescribed()) {
            host.objectChanged(row.guid());
            turn.emit(world -> new ObjectEvents.ObjectRemovedEvent(world, row.guid(), row, reason));
        }
        // A log-off gets one entry, for the player. One for each object would fill the history.
        if (turn.isRecorded()
                && (reason != RemovalReason.LOGGED_OFF || row.guid().equals(host.player()))) {
            turn.record(
                    row.guid(), new Change.Removed(row.name(), reason), isOwn(row.guid(), earlier));
        }
    }

    boolean isOwn(ObjectGuid guid, ObjectIndex index) {
        return guid.equals(host.player()) || index.isUnder(guid, host.player());
    }

    private static int slotOf(ObjectRecord row, ObjectIndex index) {
        var held = index.holdings(row.place().holder());
        return Math.max(held.items().indexOf(row.guid()), held.packs().indexOf(row.guid()));
    }
}
