package org.ispar.world.retelling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Coverage;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.world.objects.table.ObjectRecord;
import org.ispar.world.store.PropertyBag;
import org.ispar.world.store.WireTables;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.WorldVersion;

/**
 * A world at one moment, ready to be told as messages. It is immutable, so any thread may do the
 * telling.
 *
 * <p>What walks is told as standing where it was last reported. Updates that still wait for their
 * object's create are left out.
 *
 * @param unheldSince when each object that is on its way to being forgotten went out of sight
 */
public record Retelling(
        WorldVersion world,
        List<Subject> subjects,
        Map<ObjectGuid, Long> unheldSince,
        long nowNanos) {
    /** Takes the messages, in order of time. */
    @FunctionalInterface
    public interface Sink {
        void accept(ServerMessage message, long nanos);
    }

    /** Tells nothing if no character is in the world. */
    public void tell(Sink sink) {
        if (!world.isInWorld()) {
            return;
        }
        var player = world.state().guid();
        var rows = new ArrayList<>(world.index().sortedRows());
        rows.sort(
                Comparator.comparingLong(this::timeOf).thenComparingInt(this::placeAmongEquipment));

        // The player comes first, since what is out of sight is judged from where it stands.
        var first = at(rows.isEmpty() ? nowNanos : timeOf(rows.getFirst()), sink);
        first.event(describePlayer());
        first.message(new PlayerCreate(player));
        create(player, first);
        for (var row : rows) {
            if (!row.guid().equals(player)) {
                create(row.guid(), at(timeOf(row), sink));
            }
        }

        var last = at(nowNanos, sink);
        rows.forEach(row -> RetoldUpdates.retell(row, last));
        world.index().holders().forEach((holder, _) -> list(holder, last));
        subjects.forEach(subject -> subject.retell(world, last));
    }

    private PlayerDescription describePlayer() {
        var qualities = new QualitiesBuilder();
        var options = new PlayerOptionsBuilder();
        subjects.forEach(subject -> subject.describe(world.state(), qualities, options));
        var index = world.index();
        var row = index.row(world.state().guid());
        var held = index.holdings(world.state().guid());
        var equipment =
                held.wielded().stream()
                        .map(guid ->
                                new PlayerDescription.Equipped(
                                        guid, index.placeOf(guid).location(), Coverage.of(0)))
                        .toList();
        return new PlayerDescription(
                WireTables.of(row == null ? PropertyBag.EMPTY : row.told()),
                qualities.build(),
                options.build(),
                held.toEntries(),
                equipment);
    }

    private RetoldMessages at(long nanos, Sink sink) {
        return new RetoldMessages(
                world.state().guid(), nanos, message -> sink.accept(message, nanos));
    }

    /** What is out of sight is created when it went, so that it is forgotten on time. */
    private long timeOf(ObjectRecord row) {
        return Math.min(nowNanos, unheldSince.getOrDefault(row.guid(), nowNanos));
    }

    private int placeAmongEquipment(ObjectRecord row) {
        return world.index().holdings(row.place().wielder()).wielded().indexOf(row.guid());
    }

    private void create(ObjectGuid guid, RetoldMessages out) {
        var row = world.index().described(guid);
        var entity = world.entityView().state(guid);
        if (row != null && entity != null) {
            out.message(RetoldCreates.of(row, entity, guid.equals(world.state().guid())));
        }
    }

    private void list(ObjectGuid holder, RetoldMessages out) {
        var held = world.index().holdings(holder);
        if (world.isCarried(holder)) {
            out.event(new ViewContents(holder, held.toEntries()));
        } else if (!holder.equals(world.state().guid())) {
            // Listing the contents of any other container would count as opening it.
            put(held.items(), holder, SlotKind.ITEM, out);
            put(held.packs(), holder, SlotKind.PACK, out);
        }
    }

    private static void put(
            List<ObjectGuid> things, ObjectGuid holder, SlotKind kind, RetoldMessages out) {
        for (int slot = 0; slot < things.size(); slot++) {
            out.event(new PutInContainer(things.get(slot), holder, slot, kind));
        }
    }
}
