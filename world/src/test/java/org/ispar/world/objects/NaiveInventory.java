package org.ispar.world.objects;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.objects.table.Holdings;

/** The rules of containers in the plainest form: one list of facts, searched for every answer. */
final class NaiveInventory {
    /**
     * An object is in one of a holder's lists. The order of the facts is the order of the slots.
     */
    record Fact(ObjectGuid guid, ObjectGuid holder, Holdings.Row row) {}

    private final List<Fact> facts = new ArrayList<>();

    List<ObjectGuid> list(ObjectGuid holder, Holdings.Row row) {
        return facts.stream()
                .filter(fact -> fact.holder.equals(holder) && fact.row == row)
                .map(Fact::guid)
                .toList();
    }

    void remove(ObjectGuid guid) {
        facts.removeIf(fact -> fact.guid.equals(guid));
    }

    void insert(ObjectGuid guid, ObjectGuid holder, Holdings.Row row, int slot) {
        if (isCycle(guid, holder)) {
            return;
        }
        remove(guid);
        var neighbours = list(holder, row);
        int at =
                slot < neighbours.size()
                        ? facts.indexOf(new Fact(neighbours.get(slot), holder, row))
                        : facts.size();
        facts.add(at, new Fact(guid, holder, row));
    }

    /** Keeps a known slot, and otherwise appends. */
    void name(ObjectGuid guid, ObjectGuid holder, Holdings.Row row) {
        if (!facts.contains(new Fact(guid, holder, row))) {
            insert(guid, holder, row, Integer.MAX_VALUE);
        }
    }

    void replace(ObjectGuid holder, List<Fact> contents) {
        facts.removeIf(fact -> fact.holder.equals(holder) && fact.row != Holdings.Row.WIELDED);
        contents.forEach(fact -> insert(fact.guid, holder, fact.row, Integer.MAX_VALUE));
    }

    private boolean isCycle(ObjectGuid guid, ObjectGuid holder) {
        return guid.equals(holder)
                || facts.stream()
                        .anyMatch(fact -> fact.guid.equals(holder) && isCycle(guid, fact.holder));
    }
}
