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
    record Fact(ObjectGuid guid, ObjectGuid holder, Holdings.ListKind kind) {}

    private final List<Fact> facts = new ArrayList<>();

    List<ObjectGuid> list(ObjectGuid holder, Holdings.ListKind kind) {
        return facts.stream()
                .filter(fact -> fact.holder.equals(holder) && fact.kind == kind)
                .map(Fact::guid)
                .toList();
    }

    void remove(ObjectGuid guid) {
        facts.removeIf(fact -> fact.guid.equals(guid));
    }

    void insert(ObjectGuid guid, ObjectGuid holder, Holdings.ListKind kind, int slot) {
        if (isCycle(guid, holder)) {
            return;
        }
        remove(guid);
        var neighbours = list(holder, kind);
        int at =
                slot < neighbours.size()
                        ? facts.indexOf(new Fact(neighbours.get(slot), holder, kind))
                        : facts.size();
        facts.add(at, new Fact(guid, holder, kind));
    }

    /** Keeps a known slot, and otherwise appends. */
    void name(ObjectGuid guid, ObjectGuid holder, Holdings.ListKind kind) {
        if (!facts.contains(new Fact(guid, holder, kind))) {
            insert(guid, holder, kind, Integer.MAX_VALUE);
        }
    }

    void replace(ObjectGuid holder, List<Fact> contents) {
        facts.removeIf(
                fact -> fact.holder.equals(holder) && fact.kind != Holdings.ListKind.WIELDED);
        contents.forEach(fact -> insert(fact.guid, holder, fact.kind, Integer.MAX_VALUE));
    }

    private boolean isCycle(ObjectGuid guid, ObjectGuid holder) {
        return guid.equals(holder)
                || facts.stream()
                        .anyMatch(fact -> fact.guid.equals(holder) && isCycle(guid, fact.holder));
    }
}
