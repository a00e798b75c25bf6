package org.ispar.world.objects.table;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.world.history.log.Change;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.objects.table.Holdings.ListKind;
import org.ispar.world.store.GuidList;
import org.ispar.world.turn.ChangeContext;
import org.jspecify.annotations.Nullable;

/**
 * What each object is and who holds it. Every change keeps the rows and the lists in step, and
 * yields a new {@link ObjectIndex} for readers.
 */
@SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
public final class ClientObjectTable {
    /** A container has at most 255 slots of each kind. Past this, a placement is refused. */
    public static final int MAX_HELD = 2_048;

    /**
     * Objects known only from updates that came before their create. Past this, the oldest is
     * dropped.
     */
    public static final int MAX_UNDESCRIBED = 8_192;

    /**
     * How long an undescribed row waits for its create: as long as any object waits to be pruned.
     */
    private static final long UNDESCRIBED_NANOS = TimeUnit.SECONDS.toNanos(25);

    private static final int LAST_SLOT = Integer.MAX_VALUE;

    private final ChangeContext turn;
    private final TableHost host;
    private final TableEvents events;
    private final Deadlines undescribed = new Deadlines(UNDESCRIBED_NANOS);
    private ObjectIndex index = ObjectIndex.EMPTY;

    public ClientObjectTable(ChangeContext turn, TableHost host) {
        this.turn = turn;
        this.host = host;
        events = new TableEvents(turn, host);
    }

    public ObjectIndex index() {
        return index;
    }

    /** Goes back to an earlier version, after a message that failed half way. */
    public void restore(ObjectIndex earlier) {
        index = earlier;
    }

    /**
     * Creates an object, or merges a description into what is known.
     *
     * @param replace whether to discard all that was known, except its slot
     * @param isInWorld whether the create gives it a position
     */
    public void describe(
            ObjectGuid guid, WeenieDescription weenie, boolean replace, boolean isInWorld) {
        var earlier = index;
        var before = rowOrBlank(guid);
        boolean isReplaced = replace && before.isDescribed();
        if (isReplaced) {
            events.removed(before, RemovalReason.REPLACED, earlier);
        }
        // The player's private properties come only once, so they outlast its description.
        var base =
                isReplaced && !guid.equals(host.player())
                        ? ObjectRecord.undescribed(guid).withPlace(before.place())
                        : before;
        var after = Descriptions.merged(base, weenie);
        undescribed.cancel(guid);
        index = index.with(after);

        var named = Descriptions.placeIn(weenie, before.place());
        // For the player's own things, a move that arrived before the create is the newer of the
        // two.
        boolean standsAlone =
                isReplaced || (isInWorld && (before.isDescribed() || !isCarried(guid)));
        var place = named.holder().isNone() && !standsAlone ? before.place() : named;
        after = reslotted(before, relocate(after, place, null, LAST_SLOT));

        if (isReplaced || !before.isDescribed()) {
            events.added(after, index);
            host.holderChanged(guid);
        } else {
            reportMerge(before, after, earlier);
        }
    }

    /** Changes anything but who holds an object. The row need not be in the table yet. */
    void update(ObjectRecord before, ObjectRecord after) {
        store(after);
        if (before.told() != after.told() || before.appraised() != after.appraised()) {
            events.updated(before, after);
        }
    }

    /** Gives an object to a holder or to none. If that holder has it already, it keeps its slot. */
    void place(ObjectGuid guid, Holder place) {
        move(guid, place, null, LAST_SLOT);
    }

    /** Takes an object out of wherever it is, then inserts it at a slot, or else at the end. */
    void insert(ObjectGuid guid, ObjectGuid container, SlotKind kind, int slot) {
        move(guid, Holder.in(container), listFor(kind), slot);
    }

    /** Takes a container's whole contents, in order. What is not among them is no longer in it. */
    void list(ObjectGuid container, List<ContentEntry> entries) {
        var listed = new LinkedHashSet<ObjectGuid>();
        var items = new ArrayList<ObjectGuid>();
        var packs = new ArrayList<ObjectGuid>();
        int room = MAX_HELD - index.holdings(container).wielded().size();
        for (var entry : entries) {
            var guid = entry.guid();
            var obstacle =
                    listed.size() < room
                            ? index.obstacleTo(guid, container)
                            : "its container is too full";
            if (obstacle != null) {
                turn.recordIgnored(guid, obstacle);
            } else if (!guid.isNone() && listed.add(guid)) {
                (listFor(entry.kind()) == ListKind.ITEMS ? items : packs).add(guid);
            }
        }
        var held = index.holdings(container);
        for (var old : List.of(held.items(), held.packs())) {
            old.stream()
                    .filter(guid -> !listed.contains(guid))
                    .forEach(guid -> place(guid, Holder.NOWHERE));
        }
        relist(container, listed, GuidList.copyOf(items), GuidList.copyOf(packs));
    }

    /** Forgets an object. What it held stays until that is removed too. */
    public void remove(ObjectGuid guid, RemovalReason reason) {
        var row = index.row(guid);
        if (row == null) {
            return;
        }
        events.removed(row, reason, index);
        index = index.without(row);
        undescribed.cancel(guid);
        index.holdings(guid).forEach(host::holderChanged);
    }

    /** Forgets everything, as at log-off. */
    public void clear() {
        if (turn.hasListener() || turn.isRecorded()) {
            index.sortedRows().forEach(row -> events.removed(row, RemovalReason.LOGGED_OFF, index));
        }
        index = ObjectIndex.EMPTY;
        undescribed.clear();
    }

    public long nextDeadlineNanos() {
        return undescribed.size() > MAX_UNDESCRIBED ? turn.nowNanos() : undescribed.nextNanos();
    }

    /** Forgets what was never described. The entity runtime prunes all the rest. */
    public void expire() {
        while (undescribed.size() > MAX_UNDESCRIBED) {
            dropUndescribed(undescribed.pollFirst());
        }
        while (undescribed.nextNanos() <= turn.nowNanos()) {
            var guid = undescribed.pollFirst();
            if (host.isKept(guid)) {
                undescribed.start(guid, turn.nowNanos());
            } else {
                dropUndescribed(guid);
            }
        }
    }

    boolean isCarried(ObjectGuid guid) {
        return index.isUnder(guid, host.player());
    }

    ObjectRecord rowOrBlank(ObjectGuid guid) {
        var row = index.row(guid);
        return row == null ? ObjectRecord.undescribed(guid) : row;
    }

    private void dropUndescribed(ObjectGuid guid) {
        if (index.described(guid) == null) {
            remove(guid, RemovalReason.PRUNED);
        }
    }

    private void reportMerge(ObjectRecord before, ObjectRecord after, ObjectIndex earlier) {
        if (!after.equals(before.withPlace(after.place()))) {
            events.updated(before, after);
        }
        if (!after.place().equals(before.place())) {
            events.moved(before, after, earlier, index);
        }
        turn.recordRoutine(after.guid(), Change.Applied.MESSAGE);
    }

    private void move(ObjectGuid guid, Holder place, @Nullable ListKind kind, int slot) {
        if (guid.isNone()) {
            return;
        }
        var earlier = index;
        var before = rowOrBlank(guid);
        var after = relocate(before, place, kind, slot);
        if (index != earlier) {
            events.moved(before, after, earlier, index);
        }
    }

    /** Writes a row's new place and updates the lists. With no list named, a known slot is kept. */
    private ObjectRecord relocate(
            ObjectRecord object, Holder place, @Nullable ListKind kind, int slot) {
        var guid = object.guid();
        var holder = place.holder();
        boolean stays =
                holder.equals(object.place().holder())
                        && place.wielded() == object.place().wielded();
        if (stays && (kind == null || index.holdings(holder).isAt(kind, slot, guid))) {
            return place.equals(object.place()) ? object : store(object.withPlace(place));
        }
        var obstacle = index.obstacleTo(guid, holder);
        if (obstacle == null
                && !holder.equals(object.place().holder())
                && index.holdings(holder).size() >= MAX_HELD) {
            obstacle = "its container is too full";
        }
        if (obstacle != null) {
            turn.recordIgnored(guid, obstacle);
            return object;
        }
        index = index.unlisted(object);
        if (!holder.isNone()) {
            var list =
                    place.wielded() ? ListKind.WIELDED : kind != null ? kind : object.defaultList();
            index = index.with(holder, index.holdings(holder).with(list, slot, guid));
        }
        return store(object.withPlace(place));
    }

    /**
     * A property update names a container but no list, so a pack that came that way is among the
     * items.
     */
    private ObjectRecord moveToPackSlots(ObjectRecord object) {
        boolean isAmongItems =
                !object.place().container().isNone()
                        && object.defaultList() == ListKind.PACKS
                        && index.holdings(object.place().holder()).items().contains(object.guid());
        return isAmongItems ? relocate(object, object.place(), ListKind.PACKS, LAST_SLOT) : object;
    }

    /** The two cases in which a description moves a thing within its container. */
    private ObjectRecord reslotted(ObjectRecord before, ObjectRecord after) {
        if (!before.isDescribed() && before.stamps().get(GuidProperty.CONTAINER) != null) {
            return moveToPackSlots(after);
        }
        return turn.message() instanceof UpdateObject && !after.place().container().isNone()
                ? toFirstSlot(after)
                : after;
    }

    /**
     * The retail client moves a re-created item to the first slot. After crafting, the server does
     * the same without sending a move.
     */
    private ObjectRecord toFirstSlot(ObjectRecord object) {
        boolean isPack = index.holdings(object.place().holder()).packs().contains(object.guid());
        return relocate(object, object.place(), isPack ? ListKind.PACKS : ListKind.ITEMS, 0);
    }

    /** Writes the container's lists once, however many things are new in them. */
    private void relist(
            ObjectGuid container, Iterable<ObjectGuid> listed, GuidList items, GuidList packs) {
        var earlier = index;
        var place = Holder.in(container);
        var arrivals = new ArrayList<ObjectRecord>();
        for (var guid : listed) {
            var before = rowOrBlank(guid);
            if (!before.place().equals(place)) {
                index = index.unlisted(before);
                store(before.withPlace(place));
                arrivals.add(before);
            }
        }
        index =
                index.with(
                        container, new Holdings(items, packs, index.holdings(container).wielded()));
        for (var before : arrivals) {
            if (before.isDescribed() || !before.place().holder().isNone()) {
                events.moved(before, before.withPlace(place), earlier, index);
            }
        }
    }

    private ObjectRecord store(ObjectRecord row) {
        index = index.with(row);
        if (!row.isDescribed()) {
            undescribed.start(row.guid(), turn.nowNanos());
        }
        return row;
    }

    private static ListKind listFor(SlotKind kind) {
        return kind.equals(SlotKind.ITEM) ? ListKind.ITEMS : ListKind.PACKS;
    }
}
