package org.ispar.world.objects.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.Contents;
import org.ispar.world.store.SharedMap;
import org.jspecify.annotations.Nullable;

/**
 * One immutable version of the table: the rows, and who holds what. Each row that names a holder is
 * in just one of that holder's lists. A holder needs no row, since a child may come before its
 * container.
 */
public record ObjectIndex(
        SharedMap<ObjectGuid, ObjectRecord> rows, SharedMap<ObjectGuid, Holdings> holders) {
    public static final ObjectIndex EMPTY = new ObjectIndex(SharedMap.empty(), SharedMap.empty());

    /** The game nests two deep. Nothing is put into a holder that lies this deep. */
    public static final int MAX_DEPTH = 16;

    private static final Comparator<ClientObject> BY_LOCATION =
            Comparator.comparingLong((ClientObject item) ->
                            Integer.toUnsignedLong(item.equippedAt().value()))
                    .thenComparing(ClientObject::guid);

    /** The row of a guid, described or not. */
    public @Nullable ObjectRecord row(ObjectGuid guid) {
        return rows.get(guid);
    }

    public @Nullable ObjectRecord described(ObjectGuid guid) {
        var row = rows.get(guid);
        return row != null && row.isDescribed() ? row : null;
    }

    /** Every row, described or not, in order of guid. */
    public List<ObjectRecord> sortedRows() {
        var sorted = new ArrayList<ObjectRecord>(rows.size());
        rows.values().forEach(sorted::add);
        sorted.sort(Comparator.comparing(ObjectRecord::guid));
        return sorted;
    }

    public Holdings holdings(ObjectGuid holder) {
        return holders.getOrDefault(holder, Holdings.NONE);
    }

    public Holder placeOf(ObjectGuid guid) {
        var row = rows.get(guid);
        return row == null ? Holder.NOWHERE : row.place();
    }

    /** Whether a holder holds an object, directly or through others. */
    public boolean isUnder(ObjectGuid guid, ObjectGuid holder) {
        var next = placeOf(guid).holder();
        for (int depth = 0; depth < MAX_DEPTH && !next.isNone(); depth++) {
            if (next.equals(holder)) {
                return true;
            }
            next = placeOf(next).holder();
        }
        return false;
    }

    public Contents contents(ObjectGuid container) {
        var held = holdings(container);
        return new ResolvedContents(
                resolve(held.items()),
                resolve(held.packs()),
                held.items().size() + held.packs().size());
    }

    public List<ClientObject> equipment(ObjectGuid wielder) {
        return resolve(holdings(wielder).wielded()).stream().sorted(BY_LOCATION).toList();
    }

    /** All that is in a container at any depth, each thing followed by what is in it. */
    public List<ClientObject> contentsInDepth(ObjectGuid container) {
        var found = new ArrayList<ClientObject>();
        collect(container, MAX_DEPTH, found);
        return List.copyOf(found);
    }

    /** Why an object can't be given to a holder, or null if it can. */
    @Nullable String obstacleTo(ObjectGuid guid, ObjectGuid holder) {
        var next = holder;
        for (int depth = 0; !next.isNone(); depth++) {
            if (next.equals(guid)) {
                return "it would be inside itself";
            }
            if (depth == MAX_DEPTH) {
                return "its container is nested too deeply";
            }
            next = placeOf(next).holder();
        }
        return null;
    }

    /** Changes a row and no list: its holder must be the same, or the caller updates the lists. */
    ObjectIndex with(ObjectRecord row) {
        return new ObjectIndex(rows.with(row.guid(), row), holders);
    }

    ObjectIndex with(ObjectGuid holder, Holdings held) {
        return new ObjectIndex(
                rows, held.size() == 0 ? holders.without(holder) : holders.with(holder, held));
    }

    /** Takes an object out of its holder's list, and leaves its row to the caller. */
    ObjectIndex unlisted(ObjectRecord row) {
        var holder = row.place().holder();
        return holder.isNone() ? this : with(holder, holdings(holder).without(row.guid()));
    }

    ObjectIndex without(ObjectRecord row) {
        return new ObjectIndex(rows.without(row.guid()), unlisted(row).holders);
    }

    private void collect(ObjectGuid container, int depthLeft, List<ClientObject> found) {
        var held = holdings(container);
        for (var list : List.of(held.items(), held.packs())) {
            for (var guid : list) {
                var row = described(guid);
                if (row != null) {
                    found.add(row);
                }
                if (depthLeft > 1 && holders.contains(guid)) {
                    collect(guid, depthLeft - 1, found);
                }
            }
        }
    }

    private List<ClientObject> resolve(List<ObjectGuid> guids) {
        var objects = new ArrayList<ClientObject>(guids.size());
        for (var guid : guids) {
            var row = described(guid);
            if (row != null) {
                objects.add(row);
            }
        }
        return List.copyOf(objects);
    }

    private record ResolvedContents(List<ClientObject> items, List<ClientObject> packs, int listed)
            implements Contents {
        @Override
        public boolean isComplete() {
            return items.size() + packs.size() == listed;
        }

        @Override
        public List<ClientObject> all() {
            var all = new ArrayList<>(items);
            all.addAll(packs);
            return List.copyOf(all);
        }
    }
}
