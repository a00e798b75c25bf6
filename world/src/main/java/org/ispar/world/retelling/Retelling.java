package org.ispar.world.retelling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.world.model.Snapshot;
import org.ispar.world.objects.table.ObjectRecord;

/**
 * A world at one moment, ready to be told as messages. It is immutable, so any thread may do the
 * telling.
 *
 * <p>What walks is told as standing where it was last reported. The allegiance, an open shop,
 * pending questions and news that still waits for its object are left out.
 *
 * @param unheldSince when each object that is on its way to being forgotten went out of sight
 */
public record Retelling(Snapshot world, Map<ObjectGuid, Long> unheldSince, long nowNanos) {
    /** Takes the messages, in order of time. */
    @FunctionalInterface
    public interface Hearer {
        void hear(ServerMessage message, long nanos);
    }

    /** Tells nothing if no character is in the world. */
    public void tell(Hearer hearer) {
        if (!world.isInWorld()) {
            return;
        }
        var player = world.state().guid();
        var rows = new ArrayList<>(world.index().sortedRows());
        rows.sort(
                Comparator.comparingLong(this::timeOf).thenComparingInt(this::placeAmongEquipment));

        // The player comes first, since what is out of sight is judged from where it stands.
        var first = at(rows.isEmpty() ? nowNanos : timeOf(rows.getFirst()), hearer);
        first.event(Sheets.describe(world));
        first.message(new PlayerCreate(player));
        create(player, first);
        for (var row : rows) {
            if (!row.guid().equals(player)) {
                create(row.guid(), at(timeOf(row), hearer));
            }
        }

        var last = at(nowNanos, hearer);
        rows.forEach(row -> Updates.tell(row, world.state(), last));
        world.index().holders().forEach((holder, _) -> list(holder, last));
        var open = world.state().dealings().container();
        if (!open.isNone()) {
            last.event(new ViewContents(open, Sheets.contents(world.index().holdings(open))));
        }
        Sheets.tellTheRest(world.state(), nowNanos, last);
    }

    private Teller at(long nanos, Hearer hearer) {
        return new Teller(world.state().guid(), message -> hearer.hear(message, nanos));
    }

    /** What is out of sight is created when it went, so that it is forgotten on time. */
    private long timeOf(ObjectRecord row) {
        return Math.min(nowNanos, unheldSince.getOrDefault(row.guid(), nowNanos));
    }

    private int placeAmongEquipment(ObjectRecord row) {
        return world.index().holdings(row.place().wielder()).wielded().indexOf(row.guid());
    }

    private void create(ObjectGuid guid, Teller teller) {
        var row = world.index().described(guid);
        var entity = world.entityView().state(guid);
        if (row != null && entity != null) {
            teller.message(Creates.of(row, entity, guid.equals(world.state().guid())));
        }
    }

    private void list(ObjectGuid holder, Teller teller) {
        var held = world.index().holdings(holder);
        if (world.isCarried(holder)) {
            teller.event(new ViewContents(holder, Sheets.contents(held)));
        } else if (!holder.equals(world.state().guid())) {
            // A list of anything else's contents would open it.
            put(held.items(), holder, SlotKind.ITEM, teller);
            put(held.packs(), holder, SlotKind.PACK, teller);
        }
    }

    private static void put(
            List<ObjectGuid> things, ObjectGuid holder, SlotKind kind, Teller teller) {
        for (int slot = 0; slot < things.size(); slot++) {
            teller.event(new PutInContainer(things.get(slot), holder, slot, kind));
        }
    }
}
