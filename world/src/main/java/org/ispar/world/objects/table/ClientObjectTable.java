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
import org.ispar.world.objects.table.Holdings.Row;
import org.ispar.world.store.GuidList;
import org.ispar.world.turn.ChangeContext;
import org.jspecify.annotations.Nullable;

/**
 * The one true account of what each object is and who holds it. Every change keeps the rows and the
 * lists in step, and yields a new {@link ObjectIndex} for readers.
 */
@SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
public final class ClientObjectTable {
    /** A container has at most 255 slots of each kind. Past this, a placement is refused. */
    public static final int MAX_HELD = 2_048;

    /** Objects known only by news that preceded a description. Past this, the oldest is dropped. */
    public static final int MAX_UNDESCRIBED = 8_192;

    /** How long news waits for its object's description, as any object waits to be pruned. */
    private static final long UNDESCRIBED_NANOS = TimeUnit.SECONDS.toNanos(25);

    private static final int LAST_SLOT = Integer.MAX_VALUE;

    private final ChangeContext turn;
    private final TableHost owner;
    private final TableEvents news;
    private final Deadlines undescribed = new Deadlines(UNDESCRIBED_NANOS);
    private ObjectIndex index = ObjectIndex.EMPTY;

    public ClientObjectTable(ChangeContext turn, TableHost owner) {
        this.turn = turn;
        this.owner = owner;
        news = new TableEvents(turn, owner);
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
     * @param replace whether all that was known is void, but for its slot
     * @param isInWorld whether the create gives it a position
     */
    public void describe(
            ObjectGuid guid, WeenieDescription weenie, boolean replace, boolean isInWorld) {
        var then = index;
        var before = rowOrBlank(guid);
        boolean isReplaced = replace && before.isDescribed();
        if (isReplaced) {
            news.removed(before, RemovalReason.REPLACED, then);
        }
        // The player's private properties come only once, so they outlast its description.
        var base =
                isReplaced && !guid.equals(owner.player())
                        ? ObjectRecord.undescribed(guid).withPlace(before.place())
                        : before;
        var after = Descriptions.merged(base, weenie);
        undescribed.cancel(guid);
        index = index.with(after);

        var named = Descriptions.placeIn(weenie, before.place());
        // News that overtook the create of one of the player's things is the later word.
        boolean standsAlone =
                isReplaced || (isInWorld && (before.isDescribed() || !isCarried(guid)));
        var place = named.holder().isNone() && !standsAlone ? before.place() : named;
        after = reslotted(before, file(after, place, null, LAST_SLOT));

        if (isReplaced || !before.isDescribed()) {
            news.added(after, index);
            owner.holderChanged(guid);
        } else {
            tellOfMerge(before, after, then);
        }
    }

    /** Changes anything but who holds an object. The row need not be in the table yet. */
    void update(ObjectRecord before, ObjectRecord after) {
        store(after);
        if (before.told() != after.told() || before.appraised() != after.appraised()) {
            news.updated(before, after);
        }
    }

    /** Gives an object to a holder or to none. If that holder has it already, it keeps its slot. */
    void place(ObjectGuid guid, Holder place) {
        move(guid, place, null, LAST_SLOT);
    }

    /** Takes an object out of wherever it is, then inserts it at a slot, or else at the end. */
    void insert(ObjectGuid guid, ObjectGuid container, SlotKind kind, int slot) {
        move(guid, Holder.in(container), rowFor(kind), slot);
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
                (rowFor(entry.kind()) == Row.ITEMS ? items : packs).add(guid);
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

    /** Forgets an object. What it held stays until that is forgotten in its turn. */
    public void remove(ObjectGuid guid, RemovalReason reason) {
        var row = index.row(guid);
        if (row == null) {
            return;
        }
        news.removed(row, reason, index);
        index = index.without(row);
        undescribed.cancel(guid);
        index.holdings(guid).forEach(owner::holderChanged);
    }

    /** Forgets everything, as at log-off. */
    public void clear() {
        if (turn.isHeard() || turn.isRecorded()) {
            index.sortedRows().forEach(row -> news.removed(row, RemovalReason.LOGGED_OFF, index));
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
            if (owner.isKept(guid)) {
                undescribed.start(guid, turn.nowNanos());
            } else {
                dropUndescribed(guid);
            }
        }
    }

    boolean isCarried(ObjectGuid guid) {
        return index.isUnder(guid, owner.player());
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

    private void tellOfMerge(ObjectRecord before, ObjectRecord after, ObjectIndex then) {
        if (!after.equals(before.withPlace(after.place()))) {
            news.updated(before, after);
        }
        if (!after.place().equals(before.place())) {
            news.moved(before, after, then, index);
        }
        turn.recordRoutine(after.guid(), Change.Applied.MESSAGE);
    }

    private void move(ObjectGuid guid, Holder place, @Nullable Row row, int slot) {
        if (guid.isNone()) {
            return;
        }
        var then = index;
        var before = rowOrBlank(guid);
        var after = file(before, place, row, slot);
        if (index != then) {
            news.moved(before, after, then, index);
        }
    }

    /** Writes a row's new place and mends the lists. With no list named, a known slot is kept. */
    private ObjectRecord file(ObjectRecord object, Holder place, @Nullable Row row, int slot) {
        var guid = object.guid();
        var holder = place.holder();
        boolean stays =
                holder.equals(object.place().holder())
                        && place.wielded() == object.place().wielded();
        if (stays && (row == null || index.holdings(holder).isAt(row, slot, guid))) {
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
            var list = place.wielded() ? Row.WIELDED : row != null ? row : object.naturalRow();
            index = index.with(holder, index.holdings(holder).with(list, slot, guid));
        }
        return store(object.withPlace(place));
    }

    /**
     * A property update names a container but no list, so a pack that came that way is among the
     * items.
     */
    private ObjectRecord amongItsKind(ObjectRecord object) {
        boolean isAstray =
                !object.place().container().isNone()
                        && object.naturalRow() == Row.PACKS
                        && index.holdings(object.place().holder()).items().contains(object.guid());
        return isAstray ? file(object, object.place(), Row.PACKS, LAST_SLOT) : object;
    }

    /** The two cases in which a description moves a thing within its container. */
    private ObjectRecord reslotted(ObjectRecord before, ObjectRecord after) {
        if (!before.isDescribed() && before.stamps().get(GuidProperty.CONTAINER) != null) {
            return amongItsKind(after);
        }
        return turn.message() instanceof UpdateObject && !after.place().container().isNone()
                ? toFirstSlot(after)
                : after;
    }

    /**
     * Retail puts a remade item first, so the server does the same after crafting, and says
     * nothing.
     */
    private ObjectRecord toFirstSlot(ObjectRecord object) {
        boolean isPack = index.holdings(object.place().holder()).packs().contains(object.guid());
        return file(object, object.place(), isPack ? Row.PACKS : Row.ITEMS, 0);
    }

    /** Writes the container's lists once, however many things are new in them. */
    private void relist(
            ObjectGuid container, Iterable<ObjectGuid> listed, GuidList items, GuidList packs) {
        var then = index;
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
                news.moved(before, before.withPlace(place), then, index);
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

    private static Row rowFor(SlotKind kind) {
        return kind.equals(SlotKind.ITEM) ? Row.ITEMS : Row.PACKS;
    }
}
