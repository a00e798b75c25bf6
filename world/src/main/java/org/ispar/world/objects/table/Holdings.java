package org.ispar.world.objects.table;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.world.store.GuidList;

/** All that one container or creature holds directly. The first two lists are in slot order. */
public record Holdings(GuidList items, GuidList packs, GuidList wielded) {
    public static final Holdings NONE =
            new Holdings(GuidList.EMPTY, GuidList.EMPTY, GuidList.EMPTY);

    /** Which of the three lists. */
    public enum ListKind {
        ITEMS,
        PACKS,
        WIELDED
    }

    private GuidList in(ListKind kind) {
        return switch (kind) {
            case ITEMS -> items;
            case PACKS -> packs;
            case WIELDED -> wielded;
        };
    }

    public int size() {
        return items.size() + packs.size() + wielded.size();
    }

    public void forEach(Consumer<ObjectGuid> action) {
        items.forEach(action);
        packs.forEach(action);
        wielded.forEach(action);
    }

    /** The items and the packs, as a message lists them. */
    public List<ContentEntry> toEntries() {
        return Stream.concat(
                        items.stream().map(guid -> new ContentEntry(guid, SlotKind.ITEM)),
                        packs.stream().map(guid -> new ContentEntry(guid, SlotKind.PACK)))
                .toList();
    }

    /** Whether taking a guid out and inserting it at a slot would leave it where it is. */
    boolean isAt(ListKind kind, int slot, ObjectGuid guid) {
        var list = in(kind);
        int at = list.indexOf(guid);
        return at >= 0 && at == (slot < 0 ? list.size() - 1 : Math.min(slot, list.size() - 1));
    }

    Holdings with(ListKind kind, int slot, ObjectGuid guid) {
        return switch (kind) {
            case ITEMS -> new Holdings(items.with(slot, guid), packs, wielded);
            case PACKS -> new Holdings(items, packs.with(slot, guid), wielded);
            case WIELDED -> new Holdings(items, packs, wielded.with(slot, guid));
        };
    }

    Holdings without(ObjectGuid guid) {
        return new Holdings(items.without(guid), packs.without(guid), wielded.without(guid));
    }
}
